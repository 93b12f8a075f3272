"""Java's complexity as PMD 7 counts it, quirks included, and the sizes of its classes."""

from tree_sitter import Node

from lintlake.analysis.complexity.java_recursion import CallResolver
from lintlake.analysis.complexity.structure import Complexity, Structure
from lintlake.analysis.syntax import code_children, name_of

TYPES = frozenset(
    f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")
)
_FUNCTIONS = {"method_declaration", "constructor_declaration"}
_TYPE_BODIES = {"class_body", "interface_body", "enum_body", "annotation_type_body"}
_LOOPS = {"for_statement", "enhanced_for_statement", "while_statement", "do_statement"}
_NESTING = {*_LOOPS, "catch_clause", "ternary_expression", "switch_expression"}
_DECISIONS = {*_LOOPS, "catch_clause", "ternary_expression", "if_statement", "throw_statement"}
_STATEMENT_HOLDERS = {
    *_LOOPS,
    "block",
    "constructor_body",
    "if_statement",
    "labeled_statement",
    "switch_block_statement_group",
}
_FLAT = {
    "binary_expression",
    "unary_expression",
    "method_invocation",
    "break_statement",
    "continue_statement",
}
_NOTABLE = {*_NESTING, *_DECISIONS, *_FLAT, *_TYPE_BODIES, *_FUNCTIONS, "lambda_expression", "switch_label"}


def java_structure(root: Node) -> Structure:
    resolver = CallResolver(root)
    functions: list[Complexity] = []
    classes = methods = fields = public_fields = 0
    pending: list[tuple[Node, tuple[Node, ...]]] = [(root, ())]
    while pending:
        node, enclosing = pending.pop()
        kind = node.type
        if kind in _FUNCTIONS:
            methods += 1
            walk = _FunctionWalk(node, enclosing, resolver)
            functions.append(walk.measure())
            if not walk.declares_types:
                continue
            enclosing = (*enclosing, node)
        elif kind == "compact_constructor_declaration":
            methods += 1
        elif kind in TYPES:
            classes += 1
            if kind == "record_declaration":
                fields += len(code_children(node.child_by_field_name("parameters")))
        elif kind in ("field_declaration", "constant_declaration"):
            declared = len(node.children_by_field_name("declarator"))
            fields += declared
            if kind == "constant_declaration" or _is_public(node):
                public_fields += declared
        pending += [(child, enclosing) for child in reversed(node.named_children)]
    return Structure(functions, classes, methods, fields, public_fields)


def _is_public(declaration: Node) -> bool:
    modifiers = declaration.children[0]
    return modifiers.type == "modifiers" and any(word.type == "public" for word in modifiers.children)


# A node to visit; its cognitive nesting; its depth in control statements; whether its decisions are the
# function's own (not a lambda's or an inner class's); its parent's kind.
_Step = tuple[Node, int, int, bool, str]


class _FunctionWalk:
    """One pass over a method in source order, on a stack of its own so that depth is no limit."""

    def __init__(self, function: Node, enclosing: tuple[Node, ...], resolver: CallResolver) -> None:
        self.function, self.resolver = function, resolver
        self.callable: dict[str, list[Node]] = {}
        for method in (*enclosing, function):
            self._enter(method)
        self.cyclomatic, self.cognitive, self.deepest = 1, 0, 0
        self.operator: str | None = None  # of the run of && or || in progress
        self.declares_types = False

    def measure(self) -> Complexity:
        pending: list[_Step] = [(child, 0, 0, True, "") for child in reversed(self.function.named_children)]
        while pending:
            node, nesting, depth, own, parent = pending.pop()
            kind = node.type
            if parent in ("block", "constructor_body") and not node.is_extra:
                self.operator = None
            if kind in _NOTABLE:
                if own:
                    self.cyclomatic += _decisions(node, kind)
                if kind == "if_statement":
                    pending += reversed(self._branches(node, nesting, depth, own, parent))
                    continue
                if kind in _NESTING:
                    if kind != "switch_expression" or parent in _STATEMENT_HOLDERS or _stands_alone(node):
                        self.cognitive += 1 + nesting
                        nesting += 1
                    if kind != "ternary_expression":
                        depth += 1
                    self.deepest = max(self.deepest, depth)
                elif kind == "lambda_expression" or kind in _TYPE_BODIES:
                    if kind != "enum_body" and parent != "record_declaration":
                        nesting += 1
                    own = False
                    self.declares_types |= kind != "lambda_expression"
                else:
                    self._flat(node, kind)
            for child in reversed(node.named_children):
                pending.append((child, nesting, depth, own, kind))
        name = self.function.child_by_field_name("name") or self.function
        return Complexity(name.start_byte, self.cyclomatic, self.cognitive, self.deepest)

    def _branches(self, node: Node, nesting: int, depth: int, own: bool, parent: str) -> list[_Step]:
        # PMD takes any `if` directly under another for an `else if`, and nests each `else` one deeper.
        body_nesting = nesting
        if parent != "if_statement":
            self.cognitive += 1 + nesting
            body_nesting += 1
        self.deepest = max(self.deepest, depth + 1)
        steps = [(part, nesting, depth, own, "") for part in node.children_by_field_name("condition")]
        for branch in node.children_by_field_name("consequence"):
            steps.append((branch, body_nesting, depth + 1, own, "if_statement"))
        for branch in node.children_by_field_name("alternative"):
            self.cognitive += 1
            else_depth = depth if branch.type == "if_statement" else depth + 1
            steps.append((branch, nesting + 1, else_depth, own, "if_statement"))
        return steps

    def _flat(self, node: Node, kind: str) -> None:
        """What costs the same at any nesting."""
        if kind == "binary_expression":
            operator = _operator(node)
            if operator in ("&&", "||") and operator != self.operator:
                self.cognitive += 1
                self.operator = operator
        elif kind == "unary_expression" and _operator(node) == "!":
            self.operator = None
        elif kind == "method_invocation":
            if any(self.resolver.is_recursive(node, one) for one in self.callable.get(name_of(node), ())):
                self.cognitive += 1
        elif kind in ("break_statement", "continue_statement") and code_children(node):  # to a label
            self.cognitive += 1
        elif kind == "method_declaration":
            self._enter(node)

    def _enter(self, method: Node) -> None:
        if method.type == "method_declaration":
            self.callable.setdefault(name_of(method), []).append(method)


def _stands_alone(switch: Node) -> bool:
    """The grammar reads a switch statement with a stray semicolon after it as an expression."""
    statement = switch.parent
    if statement is None or statement.type != "expression_statement":
        return False
    return statement.parent is not None and statement.parent.type != "switch_rule"


def _decisions(node: Node, kind: str) -> int:
    if kind == "switch_label":
        # PMD counts the constants of a case, and so nothing for a pattern.
        labels = [label for label in code_children(node) if label.type not in ("guard", "pattern")]
        return 0 if any(label.text == b"default" for label in labels) else len(labels)
    if kind == "switch_expression":
        return _boolean_paths(node.child_by_field_name("condition"))
    return 1 + _boolean_paths(node.child_by_field_name("condition")) if kind in _DECISIONS else 0


def _boolean_paths(condition: Node | None) -> int:
    """The && and || of a condition. PMD counts them nowhere else, and adds 2 for a condition's own `?:`."""
    paths, pending = 0, [] if condition is None else [(condition, True)]
    while pending:
        node, is_whole = pending.pop()
        kind = node.type
        if kind == "lambda_expression" or kind in _TYPE_BODIES:
            continue
        if kind == "binary_expression" and _operator(node) in ("&&", "||"):
            paths += 1
        elif kind == "ternary_expression" and is_whole:
            paths += 2
        is_whole = is_whole and kind in ("parenthesized_expression", "ternary_expression")
        pending += [(child, is_whole) for child in node.named_children]
    return paths


def _operator(node: Node) -> str:
    operator = node.child_by_field_name("operator")
    return "" if operator is None else operator.type
