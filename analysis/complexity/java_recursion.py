"""Whether a Java call is to the method around it, judged from one file's declarations."""

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from operator import eq, itemgetter
from typing import NamedTuple

import tree_sitter_java
from tree_sitter import Node

from lintlake.analysis.syntax import captures, code_children, name_of, text_of

_DECLARATIONS = """
[(local_variable_declaration) (field_declaration) (formal_parameter) (enhanced_for_statement)] @variable
"""
_LITERAL_TYPES = {
    "character_literal": "char",
    "decimal_floating_point_literal": "double",
    "decimal_integer_literal": "int",
    "false": "boolean",
    "string_literal": "String",
    "true": "boolean",
}


class _Signature(NamedTuple):
    start_byte: int
    types: list[str]
    is_variadic: bool

    def takes(self, count: int) -> bool:
        return count >= len(self.types) - 1 if self.is_variadic else count == len(self.types)


class CallResolver:
    """Follows declared types only: enough to tell `next.size()` from `items.size()`, and most overloads."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self._members: dict[int, dict[str, list[_Signature]]] = {}

    def is_recursive(self, call: Node, method: Node) -> bool:
        """Whether a call that has this method's name lies in it and resolves to it."""
        if not method.start_byte <= call.start_byte < method.end_byte:
            return False
        receiver = call.child_by_field_name("object")
        if receiver is not None and receiver.type != "this" and self._type_of(receiver) != _owner(method):
            return False
        arguments = code_children(call.child_by_field_name("arguments"))
        overloads = [overload for overload in self._overloads(method) if overload.takes(len(arguments))]
        if len(overloads) > 1:
            given = [self._type_of(argument) for argument in arguments]
            fits = [sum(map(eq, overload.types, given)) for overload in overloads]
            best = max(fits)
            overloads = [overload for overload, fit in zip(overloads, fits, strict=True) if fit == best]
        return [overload.start_byte for overload in overloads] == [method.start_byte]

    def _overloads(self, method: Node) -> list[_Signature]:
        body = method.parent or method
        if body.id not in self._members:
            by_name = self._members[body.id] = defaultdict(list)
            for member in body.named_children:
                if member.type == "method_declaration":
                    by_name[name_of(member)].append(_signature(member))
        return self._members[body.id][name_of(method)]

    def _type_of(self, expression: Node) -> str | None:
        """An expression's type without its type arguments, where declarations show it."""
        node: Node | None = expression
        indexes = 0
        while node is not None and _has_type_of_first_part(node):
            if node.type == "array_access":
                indexes += 1
            node = code_children(node)[0]
        if node is None:
            return None
        if node.type in ("object_creation_expression", "cast_expression"):
            found: str | None = _plain(node.child_by_field_name("type"))
        elif node.type in ("identifier", "field_access"):
            name = text_of(node.child_by_field_name("field") or node)
            # A name that no variable has is a class, as in `Maths.gcd(a, b)`.
            found = self._declared(name, node.start_byte) or (name if name[:1].isupper() else None)
        elif node.type == "method_invocation":
            found = self._element_type(node)
        else:
            found = _LITERAL_TYPES.get(node.type)
        return found and _erased(found).removesuffix("[]" * indexes)

    def _element_type(self, call: Node) -> str | None:
        """The type of `children.get(key)`: the collection's last type argument."""
        collection = call.child_by_field_name("object")
        if collection is None or name_of(call) != "get":
            return None
        name = text_of(collection.child_by_field_name("field") or collection)
        declared = self._declared(name, call.start_byte) or ""
        return declared[:-1].partition("<")[2].rpartition(",")[2] if declared.endswith(">") else None

    def _declared(self, name: str, position: int) -> str | None:
        """The type in the nearest declaration above, else in one below, as a field's may be."""
        declarations = self._variables.get(name, [])
        above = bisect_right(declarations, position, key=itemgetter(0))
        return declarations[max(0, above - 1)][1] if declarations else None

    @cached_property
    def _variables(self) -> dict[str, list[tuple[int, str]]]:
        variables: dict[str, list[tuple[int, str]]] = {}
        for declaration in captures(self.root, tree_sitter_java.language, _DECLARATIONS).get("variable", []):
            for declarator in declaration.children_by_field_name("declarator") or [declaration]:
                declared = _declared_type(declaration, declarator)
                variables.setdefault(name_of(declarator), []).append((declaration.start_byte, declared))
        return {name: sorted(declarations) for name, declarations in variables.items()}


def _signature(method: Node) -> _Signature:
    parameters = code_children(method.child_by_field_name("parameters"))
    return _Signature(
        method.start_byte,
        [_erased(_declared_type(each, each)) for each in parameters if each.type != "receiver_parameter"],
        any(each.type == "spread_parameter" for each in parameters),
    )


def _has_type_of_first_part(node: Node) -> bool:
    if node.type == "binary_expression":
        return text_of(node.child_by_field_name("operator")) in ("+", "-", "*", "/", "%")
    return node.type in ("array_access", "parenthesized_expression")


def _erased(type_name: str) -> str:
    return type_name.partition("<")[0] + type_name.rpartition(">")[2] if "<" in type_name else type_name


def _owner(method: Node) -> str:
    owner = method.parent
    while owner is not None and ("_body" in owner.type):
        owner = owner.parent
    return text_of(owner and owner.child_by_field_name("name"))


def _declared_type(declaration: Node, declarator: Node) -> str:
    dimensions = _plain(declarator.child_by_field_name("dimensions"))
    return _plain(declaration.child_by_field_name("type")) + dimensions


def _plain(type_node: Node | None) -> str:
    return "".join(text_of(type_node).split())
