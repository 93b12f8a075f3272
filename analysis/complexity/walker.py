"""Complexity and the sizes of classes, for any language that names its grammar's nodes in a table."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

from lintlake.analysis.complexity.structure import Complexity, Structure
from lintlake.analysis.syntax import code_children, declared_name, text_of

_LOGICAL = {"&&": "&&", "and": "&&", "||": "||", "or": "||", "??": "??"}
_LABELS = ("statement_identifier", "label_name", "label")


@dataclass(frozen=True)
class Table:
    functions: Collection[str]  # each has its own cyclomatic complexity
    loops: Collection[str]  # and `catch`
    switches: Collection[str]
    types: Collection[str]
    fields: Collection[str]
    are_public: Callable[[Node], list[bool]]  # for each field that one of `fields` declares
    ifs: Collection[str] = ("if_statement",)
    ternaries: Collection[str] = ()
    cases: Collection[str] = ()  # each but `default` is a decision
    arms: Collection[str] = ()  # of a match that must be exhaustive: each but the last is a decision
    lambdas: Collection[str] = ()  # their decisions are those of the function around them
    exits: Collection[str] = ()  # decisions that cost a reader nothing
    jumps: Collection[str] = ("break_statement", "continue_statement")  # these cost only with a label
    calls: Collection[str] = ("call_expression",)
    actions: Collection[str] = ()  # statements that make a file's top level a function

    def structure(self, root: Node) -> Structure:
        return _Walk(self).over(root)


class _Place(NamedTuple):
    function: Complexity  # which the decisions count for
    outermost: Complexity  # which the cognitive cost counts for, so that it counts once
    name: str = ""
    nesting: int = 0  # as cognitive complexity counts it
    depth: int = 0  # in control statements

    def deeper(self, depth: int = 1) -> "_Place":
        return self._replace(nesting=self.nesting + 1, depth=self.depth + depth)


class _Walk:
    """One pass over a file, on a stack of its own so that depth is no limit."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.top_level = Complexity(0, 1)
        self.functions: list[Complexity] = []
        self.are_public: list[bool] = []
        self.classes = self.methods = 0

    def over(self, root: Node) -> Structure:
        pending = [(root, _Place(self.top_level, self.top_level))]
        while pending:
            pending += reversed(self._visit(*pending.pop()))
        if self.top_level.cyclomatic > 1 or any(one.type in self.table.actions for one in root.children):
            self.functions.append(self.top_level)
        return Structure(
            self.functions, self.classes, self.methods, len(self.are_public), sum(self.are_public)
        )

    def _visit(self, node: Node, place: _Place) -> list[tuple[Node, _Place]]:
        table, kind = self.table, node.type
        if kind in table.ifs:
            return self._branches(node, place)
        if kind in table.functions:
            place = self._enter(node, place)
        elif kind in table.lambdas:
            place = place.deeper(0)
        elif kind in table.loops or kind in table.switches or kind in table.ternaries:
            place.function.cyclomatic += kind not in table.switches
            place.outermost.cognitive += 1 + place.nesting
            place = place.deeper(kind not in table.ternaries)
            place.outermost.nesting = max(place.outermost.nesting, place.depth)
        elif kind in table.types:
            self.classes += node.child_by_field_name("name") is not None and _has_members(node)
        elif kind in table.fields:
            self.are_public += table.are_public(node)
        else:
            self._count_flat(node, place)
        return [(child, place) for child in node.named_children]

    def _enter(self, node: Node, place: _Place) -> _Place:
        name = declared_name(node)
        function = Complexity(node.start_byte, 1)
        self.functions.append(function)
        self.methods += name is not None
        if place.function is self.top_level:
            return _Place(function, function, text_of(name))
        return place.deeper(0)._replace(function=function, name=text_of(name) or place.name)

    def _branches(self, node: Node, place: _Place) -> list[tuple[Node, _Place]]:
        """A whole chain of `else if`, whose branches all lie one level deeper than its head."""
        inside, steps = place.deeper(), []
        place.outermost.cognitive += 1 + place.nesting
        place.outermost.nesting = max(place.outermost.nesting, inside.depth)
        while True:
            place.function.cyclomatic += 1
            then, otherwise = map(node.child_by_field_name, ("consequence", "alternative"))
            parts = (part for part in node.named_children if part != otherwise)
            steps += [(part, inside if part == then else place) for part in parts]
            if otherwise is None:
                return steps
            place.outermost.cognitive += 1
            node = code_children(otherwise)[-1] if otherwise.type == "else_clause" else otherwise
            if node.type not in self.table.ifs:
                return [*steps, (node, inside)]

    def _count_flat(self, node: Node, place: _Place) -> None:
        """What costs the same at any nesting."""
        table, kind = self.table, node.type
        if operator := _logical_operator(node):
            place.function.cyclomatic += sum(part.type in _LOGICAL for part in node.children)
            place.outermost.cognitive += _logical_operator(_holder(node)) != operator
        elif kind in table.cases:
            place.function.cyclomatic += node.children[0].type != "default"
        elif kind in table.arms:
            place.function.cyclomatic += node != code_children(node.parent)[-1]
        elif kind in table.exits:
            place.function.cyclomatic += 1
        elif kind == "goto_statement":
            place.outermost.cognitive += 1
        elif kind in table.jumps:
            place.outermost.cognitive += any(part.type in _LABELS for part in node.named_children)
        elif kind in table.calls and place.name:
            own = [holder + place.name for holder in ("", "this.", "this->", "self.", "Self::")]
            callee = node.child_by_field_name("function")
            # A long chain of calls would be copied at each link.
            is_short = callee is not None and callee.end_byte - callee.start_byte < 200
            place.outermost.cognitive += is_short and text_of(callee) in own


def _has_members(node: Node) -> bool:
    """C writes `struct point` both to define a type and to use it."""
    return not node.type.endswith("_specifier") or node.child_by_field_name("body") is not None


def _logical_operator(node: Node | None) -> str | None:
    if node is None or node.type not in ("binary_expression", "let_chain"):
        return None
    return next((_LOGICAL[part.type] for part in node.children if part.type in _LOGICAL), None)


def _holder(node: Node) -> Node | None:
    holder = node.parent
    while holder is not None and holder.type == "parenthesized_expression":
        holder = holder.parent
    return holder
