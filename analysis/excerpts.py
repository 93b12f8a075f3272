"""The lines around a finding, on both sides of a repair."""

from difflib import SequenceMatcher

from lintlake.analysis.lexing import split_lines

_AROUND = 5
_AROUND_A_GUESS = 10
_WITHOUT_A_LINE = 60
_WIDTH = 200


def paired_excerpts(
    before: str | None, before_line: int | None, after: str | None, after_line: int | None
) -> tuple[str, str]:
    """Numbered lines, the finding's marked `>`. A side without the finding shows the matching place."""
    old, new = split_lines(before or ""), split_lines(after or "")
    return _excerpt(old, before_line, new, after_line), _excerpt(new, after_line, old, before_line)


def _excerpt(lines: list[str], line: int | None, others: list[str], other_line: int | None) -> str:
    if line is not None:
        first, last = line - _AROUND, line + _AROUND
    elif other_line is not None:
        centre = _counterpart(others, other_line, lines)
        first, last = centre - _AROUND_A_GUESS, centre + _AROUND_A_GUESS
    else:
        first, last = 1, _WITHOUT_A_LINE
    return "\n".join(
        f"{number}{'>' if number == line else ':'} {lines[number - 1].expandtabs(4)[:_WIDTH]}".rstrip()
        for number in range(max(first, 1), min(last, len(lines)) + 1)
    )


def _counterpart(lines: list[str], line: int, others: list[str]) -> int:
    """Found apart from the matcher that is being checked, so that its mistakes can be seen."""
    ours, theirs = (["".join(text.split()) for text in side] for side in (lines, others))
    if line <= len(ours) and theirs.count(ours[line - 1]) == 1 == ours.count(ours[line - 1]):
        return theirs.index(ours[line - 1]) + 1
    for _, start, end, other_start, other_end in SequenceMatcher(None, ours, theirs).get_opcodes():
        if start < line <= end:
            return other_start + 1 + (line - 1 - start) * (other_end - other_start) // (end - start)
    return len(others)
