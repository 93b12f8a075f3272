"""The lines of a program that came from its prompt, found by their content."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from lintlake.analysis.languages.registry import descriptor
from lintlake.analysis.lexing import split_lines, with_line_feeds

_WORD = re.compile(r"\w")
_LONG_RUN = 3


def prompt_line_numbers(prompt: str, program: str, language: str | None) -> list[int]:
    """From 1, in order. The program may space the prompt otherwise, reorder it, add to it or drop parts."""
    if not prompt:
        return []
    prompt, program = with_line_feeds(prompt), with_line_feeds(program)
    if prompt.endswith("\n") and program.startswith(prompt):
        return list(range(1, prompt.count("\n") + 1))
    lines = split_lines(program)
    written = [number for number, line in enumerate(lines, 1) if line.strip()]
    copies = _copies(prompt, [_squeezed(lines[number - 1]) for number in written], language)
    found = {written[at] for at in copies}
    for before, after in zip([0, *written], written, strict=False):
        if after in found and (before in found or before == 0):
            found.update(range(before + 1, after))
    n_closing_blanks = prompt[len(prompt.rstrip()) :].count("\n") - 1
    last = max(found, default=len(lines))
    following = next((number for number in written if number > last), len(lines) + 1)
    found.update(range(last + 1, min(following, last + 1 + n_closing_blanks)))
    return sorted(found)


def leading_lines(numbers: list[int]) -> int:
    """How many of these line numbers run on from 1."""
    return sum(number == place for place, number in enumerate(numbers, 1))


def _copies(prompt: str, lines: list[str], language: str | None) -> set[int]:
    """The positions in `lines` of the runs that they share with the prompt, longest first, each used once."""
    given, is_distinctive = _prompts_lines(prompt, language)
    # A line that is used up is replaced by its position, which equals no text.
    theirs: list[object] = [*given]
    ours: list[object] = [*lines]
    copies: set[int] = set()
    while (run := SequenceMatcher(None, theirs, ours, autojunk=False).find_longest_match()).size:
        span = range(run.a, run.a + run.size)
        with_words = [at for at in span if _WORD.search(given[at])]
        if len(with_words) >= _LONG_RUN or any(is_distinctive[at] for at in span):
            copies.update(range(run.b, run.b + run.size))
            ours[run.b : run.b + run.size] = [("ours", at) for at in range(run.b, run.b + run.size)]
        theirs[run.a : run.a + run.size] = span
    return copies


@lru_cache(maxsize=4096)
def _prompts_lines(prompt: str, language: str | None) -> tuple[list[str], list[bool]]:
    """Its lines that are not blank, and for each whether it alone shows a copy.

    Imports, declarations and documentation do. A statement of a helper, such as `return total`, does not:
    the model may well write the same.
    """
    lines = split_lines(prompt)
    code = lines
    if descriptor(language).grammar:
        code = descriptor(language).lexicon.without_comments_or_literals(prompt).split("\n")
    signature = max((at for at, line in enumerate(code) if _WORD.search(line)), default=0)
    kept = [at for at, line in enumerate(lines) if line.strip()]
    is_distinctive = [
        bool(_WORD.search(lines[at]))
        and (at == signature or not lines[at][0].isspace() or not code[at].strip())
        for at in kept
    ]
    return [_squeezed(lines[at]) for at in kept], is_distinctive


def _squeezed(line: str) -> str:
    return "".join(line.split())
