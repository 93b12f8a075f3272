"""Where a file's declarations and statements begin and end."""

import re
from bisect import bisect_left
from typing import NamedTuple

from tree_sitter import Node

from lintlake.analysis.alignment.tokens import Tokens, is_name
from lintlake.analysis.lexing import open_braces
from lintlake.analysis.syntax import JAVA_TYPES, PARSED_LANGUAGES, captures, parse


class Extent(NamedTuple):
    """Tokens from `start` to before `end`. Extents nest."""

    start: int
    end: int
    kind: str  # type, function, field, statement, import, clause or comment
    name_token: int | None = None


def _any_of(kind: str, node_types: str) -> str:
    return "[" + " ".join(f"({node_type})" for node_type in node_types.split()) + f"] @{kind} "


def _statements(names: str) -> str:
    return " ".join(f"{name}_statement" for name in names.split())


_QUERIES = {
    "java": _any_of("type", " ".join(sorted(JAVA_TYPES)))
    + _any_of(
        "function",
        "method_declaration constructor_declaration compact_constructor_declaration "
        "annotation_type_element_declaration",
    )
    + _any_of("field", "field_declaration constant_declaration enum_constant")
    + _any_of("import", "import_declaration package_declaration")
    + _any_of(
        "statement",
        "local_variable_declaration explicit_constructor_invocation switch_expression "
        + _statements("expression if while for enhanced_for do try try_with_resources return throw break")
        + " "
        + _statements("continue yield assert synchronized labeled"),
    )
    + _any_of(
        "clause", "catch_clause finally_clause switch_block_statement_group switch_rule static_initializer"
    )
    + '"else" @else',
    "python": _any_of("type", "class_definition")
    + _any_of("function", "function_definition")
    + _any_of("import", _statements("import import_from future_import"))
    + _any_of(
        "statement",
        _statements("expression if while for try with match return raise break continue assert delete")
        + " "
        + _statements("global nonlocal print exec type_alias"),
    )
    + _any_of("clause", "elif_clause else_clause except_clause finally_clause case_clause pass_statement"),
}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_TYPE_WORDS = frozenset(["class", "struct", "interface", "enum", "trait", "impl", "object", "namespace"])
_CONTROL_WORDS = frozenset(["if", "else", "for", "foreach", "while", "do", "switch", "try", "catch", "when"])
_IMPORT_WORDS = frozenset(["import", "using", "use", "package", "#", "from"])


def parsed_outline(code: str, language: str | None, tokens: Tokens) -> list[Extent] | None:
    """None where there is no grammar, or the code is too broken for one."""
    if language is None or language not in PARSED_LANGUAGES or (language == "java" and open_braces(code)):
        return None
    # In ASCII, the tree's byte offsets are offsets in the text.
    root = parse(code if code.isascii() else _NOT_ASCII.sub("x", code), language).root_node
    offsets, extents = tokens.offsets, []
    for kind, nodes in captures(root, language, _QUERIES[language]).items():
        for node in nodes:
            start, end, name = node.start_byte, node.end_byte, None
            parent = node.parent if kind in ("else", "type", "function") else None
            if parent is not None and kind == "else":
                end = parent.end_byte
            elif parent is not None and parent.type == "decorated_definition":
                start = parent.start_byte
            if kind in ("type", "function", "field"):
                named = (node.child_by_field_name("declarator") or node).child_by_field_name("name")
                if named is not None and named.byte_range[0] < named.byte_range[1]:
                    name = min(bisect_left(offsets, named.start_byte), len(offsets) - 1)
            is_docstring = language == "python" and _is_docstring(node)
            label = "comment" if is_docstring else "clause" if kind == "else" else kind
            extents.append(Extent(bisect_left(offsets, start), bisect_left(offsets, end), label, name))
    return extents


def _is_docstring(node: Node) -> bool:
    return node.child_count == 1 and node.type == "expression_statement" and node.children[0].type == "string"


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
        depth = max(0, depth + (text in "([") - (text in ")]"))
        if following is None or (
            not depth
            and (
                text == ";"
                or (
                    (ends_with_line or texts[start] == "#")
                    and texts[following] not in "{."
                    and code.find("\n", offsets[token], offsets[following]) >= 0
                )
            )
        ):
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
