"""The global names that Python code binds, and those that it needs from elsewhere."""

import ast
import builtins
import symtable
import warnings
from collections.abc import Iterator
from typing import NamedTuple

_GIVEN = {*dir(builtins), "__file__"}


class GlobalNames(NamedTuple):
    bound: set[str]
    needed: set[str]


def global_names(code: str) -> GlobalNames | None:
    """None for code that does not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module, tree = symtable.symtable(code, "solution", "exec"), ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    bound = {one.get_name() for one in module.get_symbols() if one.is_assigned() or one.is_imported()}
    used = {
        one.get_name()
        for scope in _scopes(module)
        for one in scope.get_symbols()
        if one.is_referenced() and (scope is module or one.is_global())
    }
    # `total += 1` binds a name that something else must have bound first.
    updates = [node.target for node in ast.walk(tree) if isinstance(node, ast.AugAssign)]
    stores = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and type(node.ctx) is ast.Store]
    only_updated = {node.id for node in stores} - {node.id for node in stores if node not in updates}
    return GlobalNames(bound, (used - bound - _GIVEN) | (only_updated & bound))


def _scopes(scope: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield scope
    for child in scope.get_children():
        yield from _scopes(child)
