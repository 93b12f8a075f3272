"""Runs a solution as a program, with its prompt's imports and helpers: CONTEXT_FILE PROGRAM."""

from __future__ import annotations

import ast
import runpy
import sys
from pathlib import Path


def _is_definition(node: ast.stmt) -> bool:
    """The prompt's other statements might read the input, which is the solution's."""
    if isinstance(node, (ast.Assign, ast.AnnAssign)):
        return not any(isinstance(inner, ast.Call) for inner in ast.walk(node))
    return isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))


def main(context_file: str, program: str) -> None:
    names: dict[str, object] = {}
    for node in filter(_is_definition, ast.parse(Path(context_file).read_bytes()).body):
        try:
            exec(compile(ast.Module([node], []), "<prompt>", "exec", dont_inherit=True), names)
        except NameError:
            continue  # it rests on a statement that was left out
    sys.argv[:] = [program]
    runpy.run_path(program, names, "__main__")


if __name__ == "__main__":
    main(*sys.argv[1:])
