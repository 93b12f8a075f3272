"""Console output as lines. Readers claim those they understand, and no finding may be left over."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lintlake.ingest.reports.fields import DamageError

_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
# A CI server's timestamp, then a build tool's tags: `[INFO]`, `[ant:checkstyle] [WARN]`.
_PREFIX = re.compile(
    r"[\s\ufeff]*+(?:(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d[\d.,]*+Z? ++)?((?:\[[\w:. -]++\] ++)*)"
)
_LOCATION = re.compile(r"([^\t]+?):(\d{1,9})(?::(\d{1,9}))?(?::(?=\s|$)|(?=\t))")
_FINDING = re.compile(
    r"\.[A-Za-z]\w{0,9}:\[?\d++[:,\]\t](?! \w+Warning: )"  # but not Python's own warnings
    r"|\.(?:java|py):\d*+(?: |\r?$)|\t-\t[A-Za-z]|PMD Failure: ",
    re.MULTILINE,
)
_TEXT_REPORT = re.compile(r"JUnit version \d|Found a \d+ line \(")
_OTHER_REPORT = re.compile(
    r'<\?xml\s|<(?:violation|error|testcase) |"(?:ruleId|rule|message-?[iI]d|noqa_row)" ?:'
)
_FRAGMENT = re.compile(
    r'</[\w:-]+>|<[\w:-]+ [\w:]+=|"[\w-]+" ?:|^[ \t]*+[\[\]{},][\[\]{}, \t\r]*+$', re.MULTILINE
)


class Location(NamedTuple):
    """The `path:line:column:` that opens a line, and what follows it."""

    path: str
    line: int | None
    column: int | None
    rest: str


@dataclass(slots=True)
class Line:
    number: int
    tags: str
    text: str
    location: Location | None
    claimed: bool = False


class Log:
    def __init__(self, text: str) -> None:
        self.text = _COLOUR.sub("", text)
        # Not splitlines(): a message may quote a form feed or a line separator from the code.
        lines = re.split(r"\r{0,2}\n|\r", self.text)
        self.lines = [_line(number, line.rstrip()) for number, line in enumerate(lines, 1)]

    def unclaimed(self) -> list[Line]:
        return [line for line in self.lines if not line.claimed]

    def refuse_unread_findings(self) -> None:
        for line in self.unclaimed():
            if _FINDING.search(line.text) or _OTHER_REPORT.search(line.text) or self._is_cut(line):
                raise DamageError(
                    f"line {line.number} looks like a finding but cannot be read: {line.text[:120]!r}",
                    "If it is only a log line, remove it; otherwise save the report as XML, JSON or SARIF.",
                )

    def _is_cut(self, line: Line) -> bool:
        """Whether the file ends within a path like the one on the line before."""
        if line is not self.lines[-1] or line.number == 1 or not line.text:
            return False
        before = self.lines[-2].location
        return before is not None and before.path.startswith(line.text[:8])


def opens_text_report(text: str) -> bool:
    """Whether XML or JSON after this text is only something that a text report quotes."""
    return bool(_FINDING.search(text) or _TEXT_REPORT.search(text))


def refuse_findings_around(text: str, syntax: str) -> None:
    """Log lines may surround XML or JSON. More findings, or pieces of another document, may not."""
    for pattern in (_FINDING, _TEXT_REPORT, _OTHER_REPORT, _FRAGMENT):
        if found := pattern.search(text):
            line = text[text.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0].strip()
            raise DamageError(
                f"a line outside its {syntax} looks like part of a report: {line[:120]!r}",
                "Keep each report whole, in a file of its own.",
            )


def _line(number: int, text: str) -> Line:
    prefix = _PREFIX.match(text)
    tags, text = (prefix[1], text[prefix.end() :]) if prefix else ("", text)
    found = _LOCATION.match(text)
    if not found or ": " in found[1] or found[1].isdigit():
        return Line(number, tags, text, None)
    column = None if found[3] is None else int(found[3])
    return Line(number, tags, text, Location(found[1], int(found[2]) or None, column, text[found.end() :]))
