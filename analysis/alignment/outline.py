"""Where a file's declarations and statements begin and end."""

import re
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from lintlake.analysis.alignment.tokens import is_name
from lintlake.analysis.languages.language import Language
from lintlake.analysis.lexing import Tokens
from lintlake.analysis.syntax import captures, parse


class Extent(NamedTuple):
    """Tokens from `start` to before `end`. Extents nest."""

    start: int
    end: int
    kind: str  # type, function, field, statement, import, clause or comment
    name_token: int | None = None


_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_TYPE_WORDS = frozenset(["class", "struct", "interface", "enum", "trait", "impl", "object", "namespace"])
_CONTROL_WORDS = frozenset(["if", "else", "for", "foreach", "while", "do", "switch", "try", "catch", "when"])
_IMPORT_WORDS = frozenset(["import", "using", "use", "package", "#", "from"])


def parsed_outline(code: str, language: Language, tokens: Tokens) -> list[Extent] | None:
    """None where there is no grammar, or the code is too broken for one."""
    if not language.outline or not language.is_worth_parsing(code):
        return None
    # In ASCII, the tree's byte offsets are offsets in the text.
    code = code if code.isascii() else _NOT_ASCII.sub("x", code)
    grammar = language.grammar_for(code)
    offsets, extents = tokens.offsets, []
    for listed, nodes in captures(parse(code, grammar), grammar, _query(language)).items():
        for node in nodes:
            if (kind := language.outline_kind(node, listed)) is None:
                continue
            start, end, name = node.start_byte, node.end_byte, None
            parent = node.parent if kind in ("else", "type", "function") else None
            if parent is not None and kind == "else":
                end = parent.end_byte
            elif parent is not None and parent.type in language.wrappers:
                start = parent.start_byte
            if kind in ("type", "function", "field"):
                named = language.name_node(node)
                if named is not None and named.byte_range[0] < named.byte_range[1]:
                    name = min(bisect_left(offsets, named.start_byte), len(offsets) - 1)
            label = "clause" if kind == "else" else kind
            extents.append(Extent(bisect_left(offsets, start), bisect_left(offsets, end), label, name))
    return extents


@cache
def _query(language: Language) -> str:
    patterns = []
    for kind, node_types in language.outline.items():
        nodes = (node if node.startswith('"') else f"({node})" for node in node_types.split())
        patterns.append(f"[{' '.join(nodes)}] @{kind}")
    return " ".join(patterns)


def plain_outline(code: str, tokens: Tokens) -> list[Extent]:
    """A statement ends at a semicolon or with its braces; in code without semicolons, with its line."""
    texts, offsets = tokens.texts, tokens.offsets
    in_comment = {token for start, end in tokens.comments.items() for token in range(start, end)}
    code_tokens = [token for token in range(len(texts)) if token not in in_comment]
    ends_with_line = texts.count(";") * 8 <= code.count("\n")
    extents: list[Extent] = []
    blocks: list[tuple[Extent, int]] = []
    start, depth = None, 0
    for at, token in enumerate(code_tokens):
        text = texts[token]
        following = code_tokens[at + 1] if at + 1 < len(code_tokens) else None
        if text == "}" and blocks:
            if start is not None:
                extents.append(_plain_extent(texts, start, token))
            header, depth = blocks.pop()
            # Brackets that the header left open close in the statement that holds it.
            start = header.start if depth else None
            if not depth:
                extents.append(header._replace(end=token + 1))
            continue
        start = token if start is None else start
        if text == "{":
            blocks.append((_plain_extent(texts, start, token + 1), depth))
            start, depth = None, 0
            continue
        if text in "([":
            depth += 1
        elif text in ")]":
            depth = max(0, depth - 1)
        line_ends_statement = (
            following is not None
            and (ends_with_line or texts[start] == "#")
            and texts[following] not in "{."
            and code.find("\n", offsets[token], offsets[following]) >= 0
        )
        if following is None or (not depth and (text == ";" or line_ends_statement)):
            extents.append(_plain_extent(texts, start, token + 1))
            start = None
    return extents + [header._replace(end=len(texts)) for header, _ in blocks]


def _plain_extent(texts: list[str], start: int, end: int) -> Extent:
    words = texts[start:end]
    if words[0] in _IMPORT_WORDS and words[-1] != "{":
        return Extent(start, end, "import")
    if words[-1] == "{" and words[0] not in _CONTROL_WORDS:
        for at, word in enumerate(words[:-1]):
            if word in _TYPE_WORDS and is_name(words[at + 1]):
                return Extent(start, end, "type", start + at + 1)
            if word == "=":
                break
            if words[at + 1] == "(" and is_name(word) and "." not in words[:at]:
                return Extent(start, end, "function", start + at)
    return Extent(start, end, "clause" if words[0] in ("else", ";", "end", "pass") else "statement")
