"""Flake8's text, and Ruff's, which imitates it. Without a sign of Ruff, such lines are Flake8's."""

import re
from collections import Counter

from lintlake.ingest.reports import ci, fields, ruff
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Line, Location, Log, Step
from lintlake.ingest.reports.records import Finding, Report
from lintlake.study.analysers.ruff import SYNTAX_ERROR
from lintlake.study.analysers.rule_names import ids_by_name

_RUFF_MEND = "Run Ruff again with `--output-format json`."
_FLAKE8_MEND = "Run Flake8 again without `--quiet` or `--format`, and save all of its output."
_CODE = r"[A-Z]{1,5}\d{1,4}"
_NAME = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*"  # Ruff's preview output names a rule
_DIAGNOSTIC = re.compile(
    rf"(?:(?P<code>{_CODE}):?|(?P<level>error|warning|info)?\[(?P<bracketed>{_CODE}|{_NAME})\]"
    rf"|(?P<name>{_NAME})(?::|(?= \[\*\]))|SyntaxError:)"
    r"(?P<fixable> ?\[\*\])?:?(?: (?P<message>.*))?"
)
_STATISTIC = re.compile(rf"(\d{{1,9}}) +({_CODE}) .*")

# Ruff's default layout has the place on a line of its own, then the code in a numbered frame.
_ARROW = re.compile(r"--> (.+):(\d{1,9}):(\d{1,9})")
_FRAME_TOP = re.compile(r"\d*+ *+\|")
_FRAME = re.compile(r"\d*+ *+[|+-]|(?:= )?(?:help|note|info): |::: |\.\.\.$")
_GROUPED = re.compile(r"(?:cell \d+:)?(\d{1,9}):(\d{1,9}) +(.*)")
_AZURE_LOG = re.compile(r"(.+)\((\d{1,9}),(\d{1,9})\): (?:error|warning) (.*)")
_GITHUB_TITLE = re.compile(r"[Rr]uff(?: \((.+)\))?")
_UNREADABLE = re.compile(r"(?:warning|error): Failed to (?:lint|parse|read) (.+?)(?::(\d{1,9}):\d+)?: (.*)")
_FIXED_FILE = re.compile(r"- \S.*:")
_FIXABLE = re.compile(r"\[\*\] \d+ (?:potentially )?fixable |No fixes available \(|\d+ hidden fix")
_RUFF_TOTAL = re.compile(
    r"Found (\d{1,9}) error(?:s|\(s\))?(?: \(\d+ fixed, (\d{1,9}) remaining\))?\.|All checks passed!"
)
_RUFF_RULES = ("RUF", "UP0", "PLC", "PLE", "PLR", "PLW", SYNTAX_ERROR)


def read_text(log: Log) -> list[Report]:
    runs = [run for step in log.steps if (run := _Run(step)).is_recognised]
    told = {run.tool for run in runs}
    by_tool: dict[str, list[_Run]] = {}
    for run in runs:
        by_tool.setdefault(run.tool or ("ruff" if told - {None} == {"ruff"} else "flake8"), []).append(run)
    return [_report(tool, its_runs) for tool, its_runs in by_tool.items()]


def _report(tool: str, runs: "list[_Run]") -> Report:
    entries = [entry for run in runs for entry in run.entries]
    totals = [total for run in runs for total in run.ruff_totals]
    # A step that prints no total, as under `--output-format github`, is not held to another step's.
    counted = sum(len(run.entries) for run in runs if run.ruff_totals)
    if (stated := sum(count for _, count in totals)) not in (counted, len(entries)):
        raise DamageError(
            f"Ruff counted {stated} findings, but {counted} can be read; see {totals[-1][0]}", _RUFF_MEND
        )
    failed = {entry.path for entry in entries if entry.rule == SYNTAX_ERROR or entry.rule == "E999"}
    entries += [entry for run in runs for entry in run.unreadable if entry.path not in failed]
    is_cut = any(run.expects_total for run in runs)
    warnings = ["Ruff's total is missing, so the output may be cut off"] if is_cut else []
    return ruff.report(tool, "text", entries, warnings)


class _Run:
    """The output of one step, which may call its tool many times."""

    def __init__(self, step: Step) -> None:
        self.entries: list[Finding] = []
        self.unreadable: list[Finding] = []  # files that Ruff names on stderr, and leaves out of its total
        self.ruff_totals: list[tuple[Line, int]] = []
        self.expects_total = False  # whether a layout that ends in a total has not ended
        self._step, self._lines = step, step.unclaimed()
        self._is_ruff = self._has_count = False
        self._uncounted: Counter[str] = Counter()  # since Flake8's last count
        self._has_ruff_total = any(_RUFF_TOTAL.fullmatch(line.text) for line in self._lines)
        self._group: str | None = None  # the path that heads a block of Ruff's grouped layout
        self._last_read = -1
        for at, line in enumerate(self._lines):
            if not line.text:
                self._group = None
            elif line.claimed or (not line.is_command and (self._read_finding(at) or self._read_mark(at))):
                self._last_read = at
        self._check_exit_status()

    @property
    def is_recognised(self) -> bool:
        return bool(self.entries or self.unreadable or self.ruff_totals or self._has_count)

    @property
    def tool(self) -> str | None:
        """None where nothing tells the two apart."""
        if self._is_ruff:
            return "ruff"
        named = self._step.tools & {"ruff", "flake8"}
        return "flake8" if self._has_count else named.pop() if len(named) == 1 else None

    def _read_finding(self, at: int) -> bool:
        line, before = self._lines[at], self._lines[max(at - 1, 0)]
        if arrow := _ARROW.fullmatch(line.text):
            if before.claimed or not self._add(_place(arrow[1], arrow[2], arrow[3], before.text)):
                return False
            before.claimed = self.expects_total = self._is_ruff = True
        elif (grouped := _GROUPED.fullmatch(line.text)) and (self._group or before.text.endswith(":")):
            path = self._group or before.text[:-1]
            if not self._add(_place(path, grouped[1], grouped[2], grouped[3])):
                return False
            before.claimed = before.claimed or self._group is None
            self._group, self.expects_total, self._is_ruff = path, True, True
        elif line.location:
            # Both tools write a column, except in the layout with the rule in brackets.
            rest = line.location.rest.lstrip()
            has_layout = line.location.column is not None or rest.startswith("[")
            if not has_layout or not self._add(line.location._replace(rest=rest)):
                return False
        elif (place := _annotated(line)) and self._add(place):
            self._is_ruff = True
        else:
            return False
        line.claimed = True
        self._claim_excerpt(at)
        return True

    def _add(self, place: Location) -> bool:
        if not (found := _DIAGNOSTIC.fullmatch(place.rest)):
            return False
        rule = found["code"] or found["bracketed"] or found["name"] or SYNTAX_ERROR
        is_name = rule.islower()
        # A name that is newer than our table is still Ruff's, if Ruff's total includes it.
        is_new = "-" in rule and self._has_ruff_total
        if is_name and not (rule == SYNTAX_ERROR or is_new or rule in ids_by_name("ruff")):
            return False
        self.entries.append(
            Finding(place.path, rule, place.line, place.column or None, message=found["message"])
        )
        self._uncounted[rule] += 1
        self.expects_total = self.expects_total or bool(found["fixable"])
        if is_name or found["fixable"] or found["level"] or rule.startswith(_RUFF_RULES):
            self._is_ruff = True
        return True

    def _claim_excerpt(self, at: int) -> None:
        """Flake8 quotes a line with a caret under it, and Ruff draws a frame. Code can look like anything."""
        following = self._lines[at + 1 : at + 3]
        if len(following) == 2 and following[1].text == "^":
            following[0].claimed = following[1].claimed = True
        elif following and (_FRAME_TOP.match(following[0].text) or following[0].text.startswith("help: ")):
            for line in (self._lines[after] for after in range(at + 1, len(self._lines))):
                if not _FRAME.match(line.text):
                    break
                line.claimed = self._is_ruff = True

    def _read_mark(self, at: int) -> bool:
        line = self._lines[at]
        follows_ours = at == self._last_read + 1 and bool(self.entries)
        if total := _RUFF_TOTAL.fullmatch(line.text):
            self.ruff_totals.append((line, int(total[2] or total[1] or 0)))
            self._is_ruff, self.expects_total = True, False
        elif unreadable := _UNREADABLE.fullmatch(line.text):
            number = int(unreadable[2] or 0) or None
            self.unreadable.append(Finding(unreadable[1], "E902", number, message=unreadable[3]))
            self._is_ruff = line.claimed = True
            return True
        elif statistic := _STATISTIC.fullmatch(line.text):
            self._check_count(line, int(statistic[1]), self._uncounted[statistic[2]])
        elif (
            re.fullmatch(r"\d{1,9}", line.text)
            and not self._is_ruff
            and (follows_ours or self._runs_flake8())
        ):
            self._check_count(line, int(line.text), self._uncounted.total())
            self._uncounted.clear()
        elif not (self._has_ruff_total and (_FIXABLE.match(line.text) or self._lists_fixes(at))):
            return False
        line.claim_as_mark()
        return True

    def _runs_flake8(self) -> bool:
        return "flake8" in self._step.tools

    def _lists_fixes(self, at: int) -> bool:
        """Under `--show-fixes`, each fixed file heads its counts."""
        following = self._lines[at + 1 : at + 2]
        return bool(
            _FIXED_FILE.fullmatch(self._lines[at].text) and following and " \u00d7 " in following[0].text
        )

    def _check_count(self, line: Line, stated: int, read: int) -> None:
        if stated > read:
            raise DamageError(f"Flake8 counted {stated} at {line}, but {read} can be read", _FLAKE8_MEND)
        self._has_count = True

    def _check_exit_status(self) -> None:
        """Both tools exit with 1 for findings, and with 2 where they give up."""
        is_open = self.entries and not (self.ruff_totals or self._has_count)
        if is_open and (stated := self._step.exit()) and stated[1] == 2 and "pylint" not in self._step.tools:
            raise DamageError(f"{stated[0]} shows that the run ended abnormally")


def _place(path: str, line: str, column: str, rest: str) -> Location:
    return Location(path, int(line) or None, int(column), rest)


def _annotated(line: Line) -> Location | None:
    """Ruff's `github` and `azure` output, and what Azure's log makes of the latter."""
    if "[ERROR]" in line.tags and (logged := _AZURE_LOG.fullmatch(line.text)):
        return _place(logged[1], logged[2], logged[3], logged[4])
    if not (note := ci.annotation(line.text)):
        return None
    if "sourcepath" in note:
        rest = f"[{note['code']}] {note['message']}" if "code" in note else note["message"]
        number, column = fields.position(note, "linenumber"), fields.position(note, "columnnumber")
        return Location(note["sourcepath"], number, column, rest)
    # GitHub's properties have no column where a finding spans lines. The message repeats the whole place.
    repeated = re.fullmatch(r".+?:(\d{1,9}):(\d{1,9}): (.*)", note["message"])
    if repeated and "file" in note and _GITHUB_TITLE.fullmatch(note.get("title", "")):
        return _place(note["file"], repeated[1], repeated[2], repeated[3])
    return None
