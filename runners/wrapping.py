"""Puts bare Java methods in a class, which Java tools insist on, and takes them out again."""

import re
from dataclasses import dataclass

from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.lexing import open_braces
from lintlake.analysis.syntax import code_children, name_of

WRAPPER = "LintlakeWrapper"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_METHODS = ("method_declaration", "constructor_declaration")


@dataclass(frozen=True)
class Wrapped:
    """The wrapper takes two lines of its own, and moves no column unless it indents."""

    lines: tuple[str, ...]  # of the original
    preamble: int  # how many of them, for the package and imports, stay above the class
    class_name: str
    indent: int = 0

    @property
    def code(self) -> str:
        margin = " " * self.indent
        body = "".join(margin + line if line.strip() else line for line in self.lines[self.preamble :])
        end = "\r\n" if self.lines[0].endswith("\r\n") else "\n"
        body += "" if body.endswith(("\r", "\n")) else end
        return f"{''.join(self.lines[: self.preamble])}class {self.class_name} {{{end}{body}}}{end}"

    @property
    def is_indented(self) -> bool:
        """Whether the methods already stand where a class would have them."""
        return next(line for line in self.lines[self.preamble :] if line.strip())[0] in " \t"

    def original_line(self, line: int) -> int | None:
        """None for the wrapper's own lines."""
        if line <= self.preamble:
            return line
        return line - 1 if self.preamble < line - 1 <= len(self.lines) else None


def wrap(code: str) -> Wrapped | None:
    """None unless the code is members of a class, with a method among them, after any imports."""
    if open_braces(code) or JAVA.valid_tree(code):
        return None
    preamble = 0
    for child in code_children(JAVA.parse(code)):
        if child.type not in ("package_declaration", "import_declaration"):
            break
        preamble = child.end_point.row + 1
    lines = tuple(_LINE.findall(code))
    unit = JAVA.valid_tree(Wrapped(lines, preamble, WRAPPER).code) if len(lines) > preamble else None
    types = [child for child in code_children(unit) if child.type == "class_declaration"]
    if len(types) != 1:
        return None
    members = code_children(types[0].child_by_field_name("body"))
    constructors = {name_of(member) for member in members if member.type == "constructor_declaration"}
    if len(constructors) > 1 or not any(member.type in _METHODS for member in members):
        return None
    return Wrapped(lines, preamble, next(iter(constructors), WRAPPER))


def unwrap(code: str, class_name: str) -> str | None:
    """Wrapped code that a tool has edited, without the wrapper. None if that is no longer there."""
    header = re.search(rf"^(?:\w+ )*class {re.escape(class_name)}\s*\{{[ \t]*\r?\n?", code, re.MULTILINE)
    footer = re.search(r"\}\s*\Z", code)
    if not header or not footer:
        return None
    return code[: header.start()] + code[header.end() : footer.start()]
