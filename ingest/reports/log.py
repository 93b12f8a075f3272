"""Console output as lines, in the steps of a build. Readers claim the lines that they understand."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lintlake.ingest.reports import ci

# After a server's prefix: its word for a level, then a build tool's tags, as `[ant:checkstyle] [WARN]`.
# GitHub's page writes `Error: ` over the first characters of a tag.
_PREFIX = re.compile(
    rf"{ci.PREFIX}(?P<indent>[\s\ufeff]*+)"
    r"(?:##\[(?P<level>error|warning|notice)\]\s*+|(?P<word>Error|Warning|Notice): ++(?:[\w:]*+\] ++)?)?"
    r"(?P<tags>(?:\[[\w:. +-]++\](?: ++|$))*)"
)
_LOCATION = re.compile(r"(?!::|##)([^\t]+?):(\d{1,9})(?::(\d{1,9}))?(?::(?=\s|$)|(?=\t))")
_ANALYSER = re.compile(rf"(?<![a-z])(?:{ci.ANALYSER})(?![a-z]|[ -]format)")
_TIMED_OUT = 124  # the status of `timeout`; those of signals are higher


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
    is_command: bool = False  # a shell's or a server's echo of what it runs
    claimed: bool = False
    is_mark: bool = False  # a tool's banner or total, which is neither a finding nor a failure

    def claim_as_mark(self) -> None:
        self.claimed = self.is_mark = True

    def __str__(self) -> str:
        return f"line {self.number} ({self.text[:120]!r})"


@dataclass
class Step:
    """One command of a CI job or a build, with its output. A plain report is one step."""

    lines: list[Line] = field(default_factory=list)

    def unclaimed(self) -> list[Line]:
        return [line for line in self.lines if not line.claimed]

    @cached_property
    def tools(self) -> set[str]:
        """The analysers that its command names."""
        commands = (line.text.lower() for line in self.lines if line.is_command)
        return {name for text in commands if " install " not in text for name in _ANALYSER.findall(text)}

    def exit(self) -> tuple[Line, int] | None:
        """A stopped process's status, or else the first. Later ones are a wrapper's, such as make's."""
        lines = [line for line in self.unclaimed() if not (line.location or line.is_command)]
        stated = [(line, status) for line in lines if (status := ci.exit_status(line.text)) is not None]
        stopped = [(line, status) for line, status in stated if status >= _TIMED_OUT]
        return next(iter(stopped + stated), None)


class Log:
    def __init__(self, text: str) -> None:
        self.text = ci.ESCAPES.sub("", text)
        self.lines: list[Line] = []
        self.steps = [Step()]
        in_script = False  # GitHub prints a step's script and settings before its output
        # Not splitlines(): a message may quote a form feed or a line separator from the code.
        for number, written in enumerate(re.split(r"\r{0,2}\n|\r", self.text), 1):
            line = _line(number, written.rstrip())
            if in_script:
                line.is_command, in_script = True, line.text != "##[endgroup]"
            elif line.is_command or (not line.location and ci.starts_step(line.text)):
                self.steps.append(Step())
                in_script = line.text.startswith("##[group]Run ") and "##[endgroup]" in self.text
            self.lines.append(line)
            self.steps[-1].lines.append(line)

    def unclaimed(self) -> list[Line]:
        return [line for line in self.lines if not line.claimed]


def _line(number: int, text: str) -> Line:
    prefix = _PREFIX.match(text)
    assert prefix  # all its parts are optional
    tags, text = prefix["tags"], text[prefix.end() :]
    if level := prefix["level"] or prefix["word"]:
        tags = f"[{level.upper()}] {tags}"
    found = _LOCATION.match(text)
    if not found or ": " in found[1] or found[1].isdigit():
        return Line(number, tags, text, None, is_command=not prefix["indent"] and ci.is_command(text))
    column = None if found[3] is None else int(found[3])
    return Line(number, tags, text, Location(found[1], int(found[2]) or None, column, text[found.end() :]))
