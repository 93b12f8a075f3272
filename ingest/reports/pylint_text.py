"""Pylint's text, in any layout that gives a message's path, line and id. Its headers and score must agree."""

import re
from collections import Counter

from lintlake.ingest.reports import ci, fields, pylint
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Location, Log, Step
from lintlake.ingest.reports.records import Finding, Report
from lintlake.study.analysers.pylint import PYLINT

_MEND = "Run Pylint again with `--output-format=json2`, and without `--msg-template`."
_SEVERITIES = {"C": "convention", "R": "refactor", "W": "warning", "E": "error", "F": "fatal", "I": "info"}
_STATUS_BITS = {"W": 4, "R": 8, "C": 16}  # 1 and 2 are also what make and Maven exit with
_ID = r"[CRWEFI]\d{4}"
_MESSAGE = re.compile(rf" (?:({_ID})(?: ?\([a-z0-9-]+\))?(?::| |$)|\[({_ID})(?:[(,][^\]]*)?\]) ?(.*)")
_MSVS = re.compile(r"(.+?)\((\d{1,9})\):( \[.*)")
_SYMBOL = re.compile(r"(?:^| )\([a-z][a-z0-9-]*\)$")
_HEADER = re.compile(r"\*{13} Module ")
_SCORE = re.compile(r"Your code has been rated at (-?\d+[.,]\d+)/10")
_CATEGORY_TOTAL = re.compile(r"\|(convention|refactor|warning|error) *\|(\d{1,9}) *\|.*")
_CRASH_MESSAGES = ("F0002", "F0010")


def read_text(log: Log) -> list[Report]:
    entries: list[Finding] = []
    recognised, warnings = False, []
    for step in log.steps:
        run = _Run(step)
        entries += run.entries
        recognised = recognised or run.is_recognised
        if run.lacks_score:
            warnings = ["Pylint's score is missing, so the output may be cut off"]
    return [pylint.report("text", entries, warnings=warnings)] if recognised else []


class _Run:
    """The output of one step, which may call Pylint many times."""

    def __init__(self, step: Step) -> None:
        self.entries: list[Finding] = []
        self.is_recognised = False
        self._unscored: list[Finding] = []  # since the last score
        self._bare_header: Line | None = None  # one that no message has followed yet
        lines = step.unclaimed()
        for at, line in enumerate(lines):
            if not line.claimed:
                self._read(lines, at)
        self._close_module()
        self._check_exit_status(step)
        if any(entry.rule in _CRASH_MESSAGES for entry in self.entries):
            _claim_traces(step)

    @property
    def lacks_score(self) -> bool:
        """Pylint gives no score where it could parse nothing."""
        return any(not PYLINT.is_failure(entry.rule) for entry in self._unscored)

    def _read(self, lines: list[Line], at: int) -> None:
        line = lines[at]
        if entry := _entry(line):
            self.entries.append(entry)
            self._unscored.append(entry)
            self._bare_header, line.claimed = None, True
            if entry.rule == "R0801":
                _claim_quoted_code(lines, at)
        elif _HEADER.match(line.text):
            self._close_module()
            self._bare_header, line.claimed = line, True
        elif score := _SCORE.match(line.text):
            self._close_module()
            if float(score[1].replace(",", ".")) < 10 and not self._unscored:
                raise DamageError(f"Pylint's score at {line} is below 10, but no message can be read", _MEND)
            self._unscored = []
            line.claim_as_mark()
        elif self.is_recognised and (total := _CATEGORY_TOTAL.fullmatch(line.text)):
            read = Counter(entry.severity for entry in self._unscored)[total[1]]
            if int(total[2]) > read:
                raise DamageError(f"Pylint's total at {line} is more than the {read} that can be read", _MEND)
        else:
            return
        self.is_recognised = True

    def _close_module(self) -> None:
        """Pylint prints a module's header only before a message."""
        if self._bare_header:
            raise DamageError(f"Pylint's messages after {self._bare_header} cannot be read", _MEND)

    def _check_exit_status(self, step: Step) -> None:
        if not self.entries or not (stated := step.exit()) or step.tools - {"pylint"}:
            return
        line, status = stated
        kinds = {entry.rule[0] for entry in self.entries}
        for kind, bit in _STATUS_BITS.items():
            if status < 32 and status & bit and kind not in kinds:
                raise DamageError(
                    f"the status at {line} means a {_SEVERITIES[kind]} message, but none can be read", _MEND
                )


def _entry(line: Line) -> Finding | None:
    place = line.location
    if not place and (note := ci.annotation(line.text)):
        if "file" not in note or not (title := re.match(rf"{_ID}\b", note.get("title", ""))):
            return None
        number, column = fields.position(note, "line"), fields.integer(note, "col")
        place = Location(note["file"], number, column, f" {title[0]}: {note['message']}")
    elif not place and (msvs := _MSVS.fullmatch(line.text)):
        place = Location(msvs[1], int(msvs[2]) or None, None, msvs[3])
    if not place or not (found := _MESSAGE.fullmatch(place.rest)):
        return None
    message_id = found[1] or found[2]
    return Finding(
        place.path,
        message_id,
        place.line,
        None if place.column is None else place.column + 1,
        message=_SYMBOL.sub("", found[3]),
        severity=_SEVERITIES[message_id[0]],
    )


def _claim_quoted_code(lines: list[Line], at: int) -> None:
    """Duplicate-code quotes the code. Only the default layout marks its end, with the message's symbol."""
    quoted: list[Line] = []
    for line in (lines[after] for after in range(at + 1, len(lines))):
        if _entry(line) or _HEADER.match(line.text) or _SCORE.match(line.text):
            break
        quoted.append(line)
        if line.text.endswith("(duplicate-code)"):
            break
    is_closed = bool(quoted) and quoted[-1].text.endswith("(duplicate-code)")
    for line in quoted if is_closed else ():
        line.claimed = True


def _claim_traces(step: Step) -> None:
    """Where Pylint crashes on a file, it prints the trace, reports that file as failed, and goes on."""
    in_trace = False
    for line in step.unclaimed():
        if line.text.startswith("Traceback (most recent call last)"):
            in_trace = True
        if in_trace and not line.location:
            line.claimed = True
            in_trace = not re.match(r"[\w.]+(?:Error|Exception)\b", line.text)
