"""The code blocks of a response's Markdown."""

import re
from typing import NamedTuple

from lintlake.analysis.languages.registry import descriptor

_OPENING = re.compile(r"([ \t]*+(?:[-*+] +|\d+[.)] +)?)(`{3,}+|~{3,}+)[ \t]*+([^`]*)")
_OPENING_AFTER_PROSE = re.compile(r"(?<![`\s])[ \t]?(```)([\w+#]*)[ \t]*$")
_ONE_LINE = re.compile(r"\s*+```([^`].*)```\s*")


class Block(NamedTuple):
    label: str  # the first word after the opening fence, in lower case
    code: str
    start: int  # the opening fence's line, from 0
    end: int  # the line after the closing fence
    is_closed: bool


def fenced_blocks(lines: list[str]) -> list[Block]:
    blocks, position = [], 0
    while position < len(lines):
        line = lines[position]
        if "```" not in line and "~~~" not in line:
            position += 1
            continue
        if whole := _ONE_LINE.fullmatch(line):
            block = _one_line_block(whole[1], position)
        elif opening := _OPENING.fullmatch(line):
            block = _block(lines, position, len(opening[1]), opening[2], opening[3])
        elif line.count("```") == 1 and (opening := _OPENING_AFTER_PROSE.search(line)):
            block = _block(lines, position, 0, opening[1], opening[2])
        else:
            position += 1
            continue
        blocks.append(block)
        position = block.end
    return blocks


def prose_before_fence(line: str) -> str:
    """The words on the line of an opening fence."""
    return "" if _OPENING.fullmatch(line) else line.partition("```")[0].rstrip()


def _one_line_block(code: str, position: int) -> Block:
    # The names of many languages, such as `c`, `go` and `shell`, are as likely to be the code's first word.
    labelled = re.fullmatch(r"(\w{3,}) ([^`].*)", code)
    label, code = labelled.groups() if labelled and descriptor(labelled[1]).grammar else ("", code)
    return Block(label, code.strip() + "\n", position, position + 1, True)


def _block(lines: list[str], start: int, indent: int, fence: str, info: str) -> Block:
    body, end, is_closed = _body(lines, start + 1, indent, fence)
    # Only the indentation that the whole block shares with its fence is Markdown's.
    margin = min([indent, *(_indent(line) for line in body if line.strip())])
    label = re.split(r"[\s:,{}]+", info.strip(" {.").lower())[0]
    return Block(label, "".join(f"{line[margin:]}\n" for line in body), start, end, is_closed)


def _body(lines: list[str], first: int, indent: int, fence: str) -> tuple[list[str], int, bool]:
    deeper: list[int] = []  # fences that are indented further, as a docstring's are
    for position in range(first, len(lines)):
        line = lines[position]
        if fence not in line:
            continue
        bare = line.strip()
        if not bare.startswith(fence):
            if bare.endswith(fence) and bare.count(fence) == 1 and not bare.startswith(("*", "/", "#")):
                return [*lines[first:position], line[: line.index(fence)]], position + 1, True
        elif _indent(line) > indent + 3:
            deeper.append(position)
        elif re.fullmatch(r"[\w+#]+", bare.lstrip(fence[0])):
            return lines[first:position], position, False  # the model began again
        else:
            return lines[first:position], position + 1, True
    if len(deeper) % 2 and not lines[deeper[-1]].strip().strip(fence[0]):
        return lines[first : deeper[-1]], deeper[-1] + 1, True
    return lines[first:], len(lines), False


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
