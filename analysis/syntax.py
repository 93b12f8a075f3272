"""Syntax trees, by tree-sitter."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser, Query, QueryCursor

Grammar = Callable[[], object]  # the `language` function of a grammar's package
# In these, C++ gives no field name to the declarator within.
_AROUND_A_DECLARATOR = ("reference_declarator", "parenthesized_declarator", "attributed_declarator")
_ANONYMOUS = ("arrow_function", "function_expression", "generator_function")


def grammar_in(package: str, function: str = "language") -> Grammar:
    """A grammar that is imported when it is first used, since most commands parse nothing."""
    return lambda: getattr(import_module(package), function)()


def source_bytes(code: str) -> bytes:
    """The bytes that a tree's offsets refer to. Tree-sitter knows no bare CR, so that becomes LF."""
    data = code.encode("utf-8", "replace")
    return re.sub(rb"\r(?!\n)", b"\n", data) if b"\r" in data else data


def parse(code: str, grammar: Grammar) -> Node:
    return Parser(_loaded(grammar)).parse(source_bytes(code)).root_node


def captures(node: Node, grammar: Grammar, query: str) -> dict[str, list[Node]]:
    """The nodes under `node` that a tree-sitter query captures, by capture name, in no set order."""
    return QueryCursor(_compiled(grammar, query)).captures(node)


def text_of(node: Node | None) -> str:
    return "" if node is None else (node.text or b"").decode("utf-8", "replace")


def name_of(node: Node) -> str:
    """The name that a declaration gives, or that a call uses."""
    return text_of(node.child_by_field_name("name"))


def declared_name(node: Node) -> Node | None:
    """The name within a declaration's declarators, or that of the variable which holds a bare function."""
    if node.type in _ANONYMOUS and node.parent is not None and not node.child_by_field_name("name"):
        is_value = node.parent.child_by_field_name("value") == node
        return declared_name(node.parent) if is_value else None
    while True:
        fields = map(node.child_by_field_name, ("declarator", "name", "property", "key"))
        inner = next(filter(None, fields), None)
        if node.type in _AROUND_A_DECLARATOR:
            inner = next(iter(code_children(node)), None)
        if inner is None:
            return node if node.type.endswith(("identifier", "_name")) else None
        node = inner


def code_children(node: Node | None) -> list[Node]:
    """A node's named children, less the comments that may lie between any two of them."""
    return [] if node is None else [child for child in node.named_children if not child.is_extra]


@cache
def _loaded(grammar: Grammar) -> Language:
    return Language(grammar())


@cache
def _compiled(grammar: Grammar, query: str) -> Query:
    return Query(_loaded(grammar), query)
