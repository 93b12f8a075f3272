"""Where in the code a finding is, whatever its tool counts columns in."""

import re
from bisect import bisect_right
from typing import NamedTuple

from lintlake.analysis.alignment.code import Code, File, Statement
from lintlake.analysis.alignment.records import Finding

_QUOTED = re.compile(r"""(?<!\w)(['"`])(\S+?)\1""")
_TAB = 8


class Location(NamedTuple):
    file: File
    line: int
    tokens: range  # those on its line; on a blank line, an empty range at the next token
    token: int | None  # the one that its column points at or follows
    named: list[int]  # those on its line that its message quotes

    def likely_tokens(self) -> list[int]:
        return [self.token] if self.token is not None else self.named or list(self.tokens)


def locate(finding: Finding, code: Code) -> Location | None:
    """None for a finding that names no line of a known file."""
    file = code.files.get(finding.file or "")
    if file is None or finding.line is None or finding.line < 1:
        return None
    line = min(finding.line, len(file.lines))
    tokens = file.tokens_on(line)
    if finding.column is None or finding.column < 1 or not tokens:
        quoted = {found[2] for found in _QUOTED.finditer(finding.message or "")}
        named = [at for at in tokens if code.texts[at] in quoted] if quoted else []
        return Location(file, line, tokens, None, named)
    column = _characters(file.lines[line - 1], finding.column - 1, finding.column_unit)
    token = file.root.start + bisect_right(file.token_offsets, file.line_offsets[line - 1] + column) - 1
    return Location(file, line, tokens, min(max(token, tokens.start), tokens[-1]), [])


def declarations_by_name(file: File) -> dict[tuple[str, str | None], list[Statement]]:
    """Several have one name where a method is overloaded."""
    declared: dict[tuple[str, str | None], list[Statement]] = {}
    for one in file.statements:
        if one.kind in ("type", "function"):
            declared.setdefault(names_of(one), []).append(one)
    return declared


def names_of(declaration: Statement) -> tuple[str, str | None]:
    holder = next((one.name for one in declaration.lineage() if one.kind == "type"), None)
    return holder or "", declaration.name if declaration.kind == "function" else None


def simple_names(finding: Finding) -> tuple[str, str | None]:
    """`a.Outer.Inner` and `run(int)` are `Inner` and `run`."""
    method = finding.method and re.split(r"[(/]", finding.method)[0]
    return re.split(r"[.$]", finding.type_name or "")[-1], method or None


def _characters(line: str, units: int, unit: str | None) -> int:
    """How many of a line's characters make up so many of a tool's column units."""
    if (unit == "tab8" and "\t" in line) or (unit in ("utf8", "utf16") and not line.isascii()):
        used = 0
        for at, character in enumerate(line):
            if unit == "tab8":
                used += _TAB - used % _TAB if character == "\t" else 1
            elif unit == "utf8":
                used += len(character.encode("utf-8", "replace"))
            else:
                used += 2 if character > "\uffff" else 1
            if used > units:
                return at
        return len(line)
    return min(units, len(line))
