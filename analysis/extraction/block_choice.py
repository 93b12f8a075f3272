"""Which of a response's code blocks are the solution."""

import re
from typing import NamedTuple

from lintlake.analysis.extraction.assembly import Assembly
from lintlake.analysis.extraction.cues import cues_in
from lintlake.analysis.extraction.fences import Block, prose_before_fence
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.extraction.parts import Part
from lintlake.analysis.languages.language import Language
from lintlake.analysis.languages.registry import descriptor, language_named

_UNLABELLED = ("", "code")
_PLAIN_LABELS = ("text", "txt", "plain", "plaintext")
_MOST_BLOCKS = 200  # a model that loops may write thousands, and each is compared with the others


class Choice(NamedTuple):
    language: str | None
    blocks: list[Block]  # those that are not prose
    programs: list[str]  # one for each file
    had_choice: bool = False  # the response holds another program, which was left out


def choose_blocks(blocks: list[Block], lines: list[str], language: str | None, prompt: str = "") -> Choice:
    labelled = [(block, _language_of(block, language)) for block in blocks if block.code.strip()]
    code = [(block, found) for block, found in labelled if found and descriptor(found).has_code(block.code)]
    # Commands that build and run a program are not a program.
    code = [
        (block, found) for block, found in code if found == language or not descriptor(found).is_for_commands
    ]
    if not code:
        # A lone unlabelled block may be code that shows no sign of its language.
        bare = [block for block, _ in labelled if block.label in _UNLABELLED]
        if len(labelled) == 1 and bare and re.search(r"[=({;]", bare[0].code):
            return Choice(language, bare, [bare[0].code])
        return Choice(language, [], [])
    is_language_open = language is None and len({found for _, found in code if descriptor(found).sign}) > 1
    language = language or max(code, key=lambda pair: len(pair[0].code))[1]
    candidates = [block for block, found in code if found == language] or [block for block, _ in code]
    if len(candidates) == 1:
        return Choice(language, candidates, [candidates[0].code], is_language_open)
    words_start = dict(zip(blocks, [0, *(block.end for block in blocks)], strict=False))
    parts = []
    for block in candidates[:_MOST_BLOCKS]:
        words = [*lines[words_start[block] : block.start], prose_before_fence(lines[block.start])]
        parts.append(Part(block, block.code, cues_in(words), descriptor(language)))
    wanted = frozenset(descriptor(language).defined_names(prompt)[-1:])
    choice = _assembled(parts, descriptor(language), wanted) or _likeliest(parts, wanted)
    had_choice = choice.had_choice or is_language_open or len(candidates) > _MOST_BLOCKS
    return choice._replace(language=language, had_choice=had_choice)


def _language_of(block: Block, expected: str | None) -> str | None:
    if block.code.lstrip().startswith((">>>", "$ ")):
        return None
    if block.label in _UNLABELLED:
        return guess_language(block.code)
    if block.label in _PLAIN_LABELS:
        found = guess_language(block.code)
        return found if descriptor(found).defined_names(block.code) else None
    named = language_named(block.label.rpartition(".")[2])
    return named or (expected if block.label == expected else None)


def _assembled(parts: list[Part], language: Language, wanted: frozenset[str]) -> Choice | None:
    assembly = Assembly(language, wanted)
    for part in parts:
        assembly.add(part)
    kept = assembly.parts()
    if not kept:
        return None
    programs = ["\n\n".join(part.code for part in kept)]
    if language.has_file_per_type:
        imports = "".join(f"{part.code}\n" for part in kept if part.is_only_imports)
        types = [part for part in kept if part.names]
        programs = [part.code if part.starts_with_import else imports + part.code for part in types]
    blocks = list(dict.fromkeys(part.block for part in [*kept, *assembly.merged]))
    return Choice(None, blocks, programs, assembly.had_choice) if programs else None


def _likeliest(parts: list[Part], wanted: frozenset[str]) -> Choice:
    """Of fragments, such as a function's bodies: the last that is offered as the answer, else the longest."""
    callers = [part for part in parts if part.needs & wanted and not part.language.is_fragment(part.code)]
    rivals = [part for part in parts if not (part.cues.is_usage or part.cues.is_aside or part in callers)]
    rivals = rivals or parts
    offered = [
        part
        for part in rivals
        if (part.cues.is_final or part.cues.is_revision or part.cues.rejects_earlier) and not part.is_elided
    ]
    best = offered[-1] if offered else max(reversed(rivals), key=lambda part: len(part.code))
    had_choice = any(not part.is_within(best) and not part.is_only_imports for part in rivals)
    return Choice(None, [best.block], [best.code], had_choice)
