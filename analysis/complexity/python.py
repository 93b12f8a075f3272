"""Python's complexity, by PMD's definitions carried over from Java, and the sizes of its classes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tree_sitter import Node

from lintlake.analysis.complexity.structure import Complexity, Structure
from lintlake.analysis.syntax import code_children, name_of, text_of

_NESTING = {"if_statement", "for_statement", "while_statement", "except_clause", "match_statement"}
_COMPREHENSIONS = {
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
}
_DECISIONS = {
    *(_NESTING - {"match_statement"}),
    "conditional_expression",
    "elif_clause",
    "for_in_clause",
    "if_clause",
    "raise_statement",
}
_DECLARATIONS = {
    "class_definition",
    "decorated_definition",
    "function_definition",
    "future_import_statement",
    "import_from_statement",
    "import_statement",
    "pass_statement",
    "type_alias_statement",
}
_NOTABLE = {
    *_NESTING,
    *_COMPREHENSIONS,
    *_DECISIONS,
    "assignment",
    "boolean_operator",
    "call",
    "case_clause",
    "class_definition",
    "else_clause",
    "function_definition",
    "lambda",
}
_RECEIVERS = ("self", "cls")
_UNPACKING = {"pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern"}


@dataclass
class _Scope:
    function: Complexity  # takes the decisions
    outermost: Complexity  # takes the cognitive cost, which includes that of inner functions
    recursive_calls: frozenset[str] = frozenset()
    fields: set[str] = field(default_factory=set)  # of the class around
    is_class_body: bool = False


class _Step(NamedTuple):
    node: Node
    scope: _Scope
    nesting: int
    depth: int


def python_structure(root: Node) -> Structure:
    return _ModuleWalk(root).measure()


class _ModuleWalk:
    """One pass over a module, on a stack of its own so that depth is no limit."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.module = Complexity(0, cyclomatic=0)
        self.functions: list[Complexity] = []
        self.classes: list[set[str]] = []
        self.in_run: set[int] = set()  # operators that continue their parent's run of `and` or `or`

    def measure(self) -> Structure:
        pending = [(self.root, _Scope(self.module, self.module), 0, 0)]
        while pending:
            node, scope, nesting, depth = pending.pop()
            if node.type in _NOTABLE:
                _, scope, nesting, depth = self._visit(_Step(node, scope, nesting, depth))
            for child in reversed(node.named_children):
                pending.append((child, scope, nesting, depth))
        measured = list(self.functions)
        if self.module.cyclomatic or self.module.cognitive or any(map(_runs, code_children(self.root))):
            self.module.cyclomatic += 1
            measured.append(self.module)
        names = [name for fields in self.classes for name in fields if not _is_special(name)]
        return Structure(
            measured,
            classes=len(self.classes),
            methods=len(self.functions),
            fields=len(names),
            public_fields=sum(not name.startswith("_") for name in names),
        )

    def _visit(self, step: _Step) -> _Step:
        """Count one node, and give the setting of its children."""
        node, scope, nesting, depth = step
        kind, outermost = node.type, scope.outermost
        scope.function.cyclomatic += _decisions(node, kind)
        if kind in _NESTING or kind in _COMPREHENSIONS or kind == "conditional_expression":
            outermost.cognitive += 1 + nesting
            if kind in _NESTING:
                depth += 1
            outermost.nesting = max(outermost.nesting, depth)
            return _Step(node, scope, nesting + 1, depth)
        if kind == "function_definition":
            return self._function(step)
        if kind == "lambda":
            # As in PMD, a lambda's decisions are no function's.
            inner = _Scope(Complexity(0, cyclomatic=0), outermost, scope.recursive_calls, scope.fields)
            return _Step(node, inner, nesting + 1, depth)
        if kind == "class_definition":
            self.classes.append(set())
            inner = _Scope(scope.function, outermost, scope.recursive_calls, self.classes[-1], True)
            return _Step(node, inner, nesting, depth)
        if kind in ("elif_clause", "else_clause", "if_clause"):
            outermost.cognitive += 1
        elif kind == "boolean_operator":
            if node.id not in self.in_run:
                outermost.cognitive += 1
            self._continue_run(node)
        elif kind == "call":
            if _short_text(node.child_by_field_name("function")) in scope.recursive_calls:
                outermost.cognitive += 1
        elif kind == "assignment":
            scope.fields.update(_assigned_fields(node, scope.is_class_body))
        return step

    def _function(self, step: _Step) -> _Step:
        node, scope, nesting, depth = step
        name = name_of(node)
        function = Complexity(node.start_byte, cyclomatic=1)
        self.functions.append(function)
        calls = scope.recursive_calls | ({f"self.{name}", f"cls.{name}"} if scope.is_class_body else {name})
        if scope.outermost is self.module:
            return _Step(node, _Scope(function, function, calls, scope.fields), 0, 0)
        return _Step(node, _Scope(function, scope.outermost, calls, scope.fields), nesting + 1, depth)

    def _continue_run(self, node: Node) -> None:
        operator = text_of(node.child_by_field_name("operator"))
        for operand in code_children(node):
            while operand.type == "parenthesized_expression":
                operand = code_children(operand)[0]
            if text_of(operand.child_by_field_name("operator")) == operator:
                self.in_run.add(operand.id)


def _decisions(node: Node, kind: str) -> int:
    if kind == "case_clause":
        patterns = [child for child in code_children(node) if child.type == "case_pattern"]
        if len(patterns) != 1:
            return 1
        if patterns[0].text == b"_":
            return 0
        union = patterns[0].children[0]
        return 1 + sum(part.type == "|" for part in union.children if union.type == "union_pattern")
    if kind not in _DECISIONS:
        return 0
    if kind == "conditional_expression":
        pending = code_children(node)[1:2]
    else:
        pending = code_children(node) if kind == "if_clause" else node.children_by_field_name("condition")
    paths = 1
    while pending:
        part = pending.pop()
        if part.type == "boolean_operator":
            paths += 1
        # A comprehension's filter and a conditional expression count their own operators.
        if part.type not in ("lambda", "if_clause", "conditional_expression"):
            pending += part.named_children
    return paths


def _assigned_fields(assignment: Node, is_class_body: bool) -> list[str]:
    names, pending = [], assignment.children_by_field_name("left")
    while pending:
        target = pending.pop()
        if target.type in _UNPACKING:
            pending += target.named_children
        elif target.type == "identifier" and is_class_body:
            names.append(text_of(target))
        elif target.type == "attribute" and _short_text(target.child_by_field_name("object")) in _RECEIVERS:
            names.append(text_of(target.child_by_field_name("attribute")))
    return names


def _runs(statement: Node) -> bool:
    """Whether a top-level statement does more than declare, as a docstring or a constant does."""
    if statement.type == "expression_statement":
        return code_children(statement)[0].type not in ("string", "assignment")
    return statement.type not in _DECLARATIONS


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _short_text(node: Node | None) -> str:
    """A name's text. Copying each link of a long call chain would take quadratic time."""
    return text_of(node) if node is not None and node.end_byte - node.start_byte < 300 else ""
