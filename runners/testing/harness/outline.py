"""What a file of tests does by itself, and what it leaves for someone else to call."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable, Iterator

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
_FRAMEWORKS_OWN = re.compile(r"test|setup|teardown|pytest_|load_tests", re.IGNORECASE)
_ONLY_LAUNCHING = ("unittest.main", "pytest.main", "sys.exit", "exit", "SystemExit", "print")


class Outline:
    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._functions = [node for node in tree.body if isinstance(node, _FUNCTIONS)]
        statements = [node for node in tree.body if not isinstance(node, _DEFINITIONS)]
        guards = [node for node in statements if _is_main_guard(node)]
        unguarded = [node for node in statements if node not in guards]

        self.defined = {node.name for node in ast.walk(tree) if isinstance(node, (*_FUNCTIONS, ast.ClassDef))}
        self.used = {name for node in tree.body for name in _names([node]) - {getattr(node, "name", None)}}
        self.has_main_block = _does_something(guards)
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
        found = {}
        for function in self._functions:
            name, parameters = function.name, _required(function)
            if name in self.used or function.decorator_list or _FRAMEWORKS_OWN.match(name):
                continue
            checks = "check" in _names([function]) or any(
                isinstance(node, ast.Assert) for node in ast.walk(function)
            )
            if name == "check" or (checks and parameters in ([], ["candidate"])):
                found[name] = parameters
        return found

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
