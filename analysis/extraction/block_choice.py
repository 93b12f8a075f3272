"""Which of a response's code blocks are the solution."""

import re
from typing import NamedTuple

from tree_sitter import Node

from lintlake.analysis.extraction.fences import Block
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.languages.language import Language
from lintlake.analysis.languages.registry import descriptor, language_named
from lintlake.analysis.syntax import code_children, name_of, source_bytes

_UNLABELLED = ("", "code")
_PLAIN_LABELS = ("text", "txt", "plain", "plaintext")
_USAGE_CUE = re.compile(
    r"\busage\b|\bhow (?:to|you)\b.*\b(?:use|call|run|test)\b|\b(?:to|can) (?:use|call|run|test|try|verify)\b"
    r"|\btests?\b|\btesting\b|\bexample\W*$",
    re.IGNORECASE,
)
_ELISION = re.compile(
    r"^[ \t]*+(?://|#|/\*)[ \t]*+(?:\.\.\.|…|(?:the )?rest of (?:the|your) (?:code|class|method|function)"
    r"|same as (?:before|above)|.*\bunchanged\W*$)",
    re.IGNORECASE | re.MULTILINE,
)


class Choice(NamedTuple):
    language: str | None
    blocks: list[Block]  # those that are not prose
    programs: list[str]  # one for each file


class _Part(NamedTuple):
    block: Block
    code: str
    names: frozenset[str]


def choose_blocks(blocks: list[Block], lines: list[str], language: str | None) -> Choice:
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
    language = language or max(code, key=lambda pair: len(pair[0].code))[1]
    candidates = [block for block, found in code if found == language] or [block for block, _ in code]
    parts = _definitions(candidates, lines, descriptor(language)) if len(candidates) > 1 else []
    if not parts:
        longest = max(reversed(candidates), key=lambda block: len(block.code))
        return Choice(language, [longest], [longest.code])
    if descriptor(language).has_file_per_type:
        return Choice(language, [part.block for part in parts], [part.code for part in parts])
    earlier = [block for block in candidates if block.start < parts[0].block.start]
    imports = [block for block in earlier if descriptor(language).is_only_imports(block.code)]
    program = "\n\n".join([*(block.code for block in imports), *(part.code for part in parts)])
    return Choice(language, [*imports, *(part.block for part in parts)], [program])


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


def _definitions(blocks: list[Block], lines: list[str], language: Language) -> list[_Part]:
    """The blocks that define classes or functions, each name in its last sound version."""
    parts: list[_Part] = []
    for position, block in enumerate(blocks):
        names = frozenset(language.defined_names(block.code))
        replaced = [part for part in parts if part.names & names]
        if not names or (position and not replaced and _is_usage(block, lines, language)):
            continue
        if not _is_sound(block.code, language) and any(_is_sound(part.code, language) for part in replaced):
            continue
        parts = [_without(part, names, language) for part in parts if not part.names <= names]
        parts.append(_Part(block, block.code, names))
    return parts


def _is_sound(code: str, language: Language) -> bool:
    return bool(language.parses(code)) and not _ELISION.search(code)


def _is_usage(block: Block, lines: list[str], language: Language) -> bool:
    lead = next((line for line in reversed(lines[max(0, block.start - 3) : block.start]) if line.strip()), "")
    return bool(_USAGE_CUE.search(lead[-300:])) and language.is_driver(block.code)


def _without(part: _Part, names: frozenset[str], language: Language) -> _Part:
    """A block less the definitions that a later block gives again."""
    if not part.names & names:
        return part
    data = source_bytes(part.code)
    for node in reversed(code_children(language.parse(part.code))):
        if _defined_name(node) in names:
            data = data[: node.start_byte] + data[node.end_byte :].lstrip(b"\n")
    return _Part(part.block, data.decode("utf-8", "replace").rstrip("\n") + "\n", part.names - names)


def _defined_name(node: Node) -> str:
    definition = node.child_by_field_name("definition") or node
    return "" if "import" in node.type else name_of(definition)
