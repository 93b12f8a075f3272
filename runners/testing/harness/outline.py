"""What a file of tests does by itself, and what it leaves for someone else to call."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
_FRAMEWORKS_OWN = re.compile(r"test|setup|teardown|pytest_|load_tests", re.IGNORECASE)
_LAUNCHERS = ("unittest.main", "pytest.main")
_ONLY_LAUNCHING = (*_LAUNCHERS, "sys.exit", "exit", "SystemExit", "print")


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._functions = [node for node in tree.body if isinstance(node, _FUNCTIONS)]
        statements = [node for node in tree.body if not isinstance(node, _DEFINITIONS)]
        guards = [node for node in statements if _is_main_guard(node)]
        unguarded = [node for node in statements if node not in guards]

        self.defined = {node.name for node in ast.walk(tree) if isinstance(node, (*_FUNCTIONS, ast.ClassDef))}
        self.used = {name for node in tree.body for name in _names([node]) - {getattr(node, "name", None)}}
        # Then the framework must run after the block, and in its process.
        self.main_block_prepares_tests = _prepares_tests(guards)
        self.has_main_block = _does_something(guards) and not self.main_block_prepares_tests
        self.has_statements = _does_something(unguarded)
        self.has_assertions = any(isinstance(node, ast.Assert) for node in _within(unguarded))
        self._run_by_statements = _names(_outside_try(statements), deep=False)

    def runs_itself(self, name: str) -> bool:
        """Whether a function that is named like a test is for the file to call, and not for a framework."""
        for function in self._functions:
            if function.name == name and not function.decorator_list:
                return name in self._run_by_statements or (name in self.used and bool(_required(function)))
        return False

    def leaves_tests(self) -> bool:
        return any(name.startswith("test") and not self.runs_itself(name) for name in self.defined)

    def uncalled(self) -> dict[str, list[str]]:
        """Checks that nothing calls, such as HumanEval's `check(candidate)`, with their parameters."""
        plain = {
            function.name: function
            for function in self._functions
            if not (function.decorator_list or _FRAMEWORKS_OWN.match(function.name))
        }
        found = [one for name, one in plain.items() if name not in self.used and _is_a_check(one)]
        reached = _names([*(node for node in self._tree.body if node not in plain.values()), *found])
        for _ in plain:
            reached |= _names(function for name, function in plain.items() if name in reached)
        if "check" in plain and "check" not in reached:
            found.append(plain["check"])
        return {function.name: _required(function) for function in found}

    def idle_imports(self, modules: Collection[str]) -> list[str]:
        """Names that are imported from these modules, and never used."""
        imports = [n for n in self._tree.body if isinstance(n, ast.ImportFrom) and n.module in modules]
        names = [alias.asname or alias.name for node in imports for alias in node.names]
        return [name for name in names if name != "*" and name not in self.used]


def _within(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (inner for node in nodes for inner in ast.walk(node))


def _outside_try(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """A failure under `try` may be swallowed."""
    for node in nodes:
        if not (isinstance(node, ast.Try) and node.handlers):
            yield node
            yield from _outside_try(ast.iter_child_nodes(node))


def _names(nodes: Iterable[ast.AST], *, deep: bool = True) -> set[str]:
    found = _within(nodes) if deep else nodes
    return {node.id for node in found if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


def _required(function: ast.FunctionDef | ast.AsyncFunctionDef) -> list[str]:
    parameters = [*function.args.posonlyargs, *function.args.args]
    return [parameter.arg for parameter in parameters[: len(parameters) - len(function.args.defaults)]]


def _is_a_check(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    has_assertion = any(isinstance(node, ast.Assert) for node in ast.walk(function))
    return (has_assertion or "check" in _names([function])) and _required(function) in ([], ["candidate"])


def _prepares_tests(guards: list[ast.stmt]) -> bool:
    """Whether a `__main__` block defines tests, or sets something up before it launches a framework."""
    nodes = list(_within(guards))
    methods = (member for node in nodes if isinstance(node, ast.ClassDef) for member in node.body)
    if any(isinstance(method, _FUNCTIONS) and method.name.startswith("test") for method in methods):
        return True
    launches = [
        node.lineno for node in nodes if isinstance(node, ast.Call) and _dotted(node.func) in _LAUNCHERS
    ]
    return any(
        isinstance(node, (ast.Assign, ast.Expr, ast.Import, ast.ImportFrom)) and node.lineno < launch
        for node in nodes
        for launch in launches[:1]
    )


def _is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__name__" in _names([node.test])


def _does_something(statements: Iterable[ast.AST]) -> bool:
    return any(
        isinstance(node, ast.Assert)
        or (isinstance(node, ast.Raise) and "SystemExit" not in _names([node]))
        or (isinstance(node, ast.Call) and _dotted(node.func) not in _ONLY_LAUNCHING)
        for node in _within(statements)
    )


def _dotted(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""
