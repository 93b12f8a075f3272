"""Loads a solution in its benchmark's context, then a file of tests, and tells their names apart."""

from __future__ import annotations
import __future__

import ast
import inspect
import os
import sys
import types
from pathlib import Path
from typing import Any, NamedTuple

from .outline import Outline


class Job(NamedTuple):
    code_folder: str
    tests_folder: str
    test: str
    solution: str | None  # the file to load first, whose names the test may use without an import
    context: str  # the prompt's imports and helpers
    shares_namespace: bool
    entry_point: str | None
    own_modules: list[str]  # those that solutions to this task bring
    as_main: bool  # to run the test's `__main__` block, and nothing else


class Loader:
    def __init__(self, job: Job, tree: ast.Module, outline: Outline) -> None:
        self._job, self._tree, self._outline, self._test = job, tree, outline, Path(job.test)
        self._solutions_names: dict[str, Any] = {}
        self._flags = 0
        self.module = types.ModuleType(self._test.stem)

    def load_solution(self) -> None:
        job = self._job
        os.environ["PYTHONPATH"] = os.pathsep.join([job.code_folder, job.tests_folder])
        sys.path[:0] = [job.code_folder]
        if job.solution:
            solution = self._in_context(Path(job.solution))
            self._solutions_names = dict(vars(solution))
            if job.shares_namespace:
                self.module = solution
            else:
                vars(self.module).update(self._solutions_names)
        self._put_tests_first()

    def load_test(self) -> None:
        job = self._job
        if not job.shares_namespace:
            self.module.__name__ = self._dotted_name()
            self.module.__package__ = self.module.__name__.rpartition(".")[0]
            sys.modules.setdefault(self.module.__name__, self.module)
        if job.as_main or self._outline.main_block_prepares_tests:
            self.module.__name__ = "__main__"
        sys.modules["__main__"] = self.module
        self.module.__file__ = job.test
        flags = self._flags if job.shares_namespace else 0
        for name in ("setUpModule", "tearDownModule"):  # unittest would take the answer's for the tests'
            vars(self.module).pop(name, None)
        tree = _with_star_imports_first(self._tree, job.own_modules)
        exec(compile(tree, job.test, "exec", flags, dont_inherit=True), vars(self.module))

    def _in_context(self, path: Path) -> types.ModuleType:
        """Not as `__main__`, so that a model's example of usage stays out of the test."""
        module = sys.modules["solution"] = sys.modules[path.stem] = types.ModuleType(path.stem)
        module.__file__ = str(path)
        for statement in ast.parse(self._job.context).body:
            try:
                self._execute(ast.Module([statement], []), "<prompt>", module)
            except ModuleNotFoundError:
                raise
            except (Exception, SystemExit):
                pass  # a prompt may call what is still to be written, which is not the answer's fault
        self._execute(path.read_text(encoding="utf-8"), str(path), module)
        return module

    def _execute(self, source: str | ast.Module, file: str, module: types.ModuleType) -> None:
        """As in one file, `from __future__ import annotations` holds for all that follows."""
        code = compile(source, file, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        exec(code, vars(module))

    def _put_tests_first(self) -> None:
        """A module of the answer must not stand in for the tests' helper of the same name."""
        folders = [str(self._test.parent), self._job.tests_folder]
        sys.path[:0] = folders
        solution = sys.modules.get("solution")
        for path in (path for folder in folders for path in Path(folder).glob("*.py")):
            loaded = sys.modules.get(path.stem)
            if loaded is not solution and _is_in(loaded, self._job.code_folder):
                del sys.modules[path.stem]

    def _dotted_name(self) -> str:
        parts, folder = [self._test.stem], self._test.parent
        while (folder / "__init__.py").is_file():
            parts, folder = [folder.name, *parts], folder.parent
        sys.path.append(str(folder))
        return ".".join(parts)

    def tests_only(self) -> types.ModuleType:
        """A module for a framework to search, so that nothing in the answer adds, hides or skips a test."""
        view = types.ModuleType(self.module.__name__)
        for name, found in vars(self.module).items():
            is_solutions = name in self._solutions_names and self._solutions_names[name] is found
            if not (is_solutions or self._is_borrowed(name, found) or self._outline.runs_itself(name)):
                setattr(view, name, found)
        return view

    def _is_borrowed(self, name: str, found: object) -> bool:
        """What only looks like a test, having been imported from the answer or from a library."""
        if name in self._outline.defined or not (inspect.isclass(found) or inspect.isroutine(found)):
            return False
        home = sys.modules.get(getattr(found, "__module__", None) or "")
        if home is self.module or _is_in(home, self._job.tests_folder):
            return False
        return inspect.isclass(found) or name.startswith("test") or _is_in(home, self._job.code_folder)


def _with_star_imports_first(tree: ast.Module, modules: list[str]) -> ast.Module:
    """A late `from solution import *` must not replace a test, or a helper, that was defined before it."""
    definitions = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
    first = next((at for at, node in enumerate(tree.body) if isinstance(node, definitions)), len(tree.body))
    stars = [
        node
        for node in tree.body[first:]
        if isinstance(node, ast.ImportFrom) and node.module in modules and node.names[0].name == "*"
    ]
    rest = [node for node in tree.body[first:] if node not in stars]
    return ast.Module([*tree.body[:first], *stars, *rest], [])


def _is_in(module: types.ModuleType | None, folder: str) -> bool:
    return Path(folder) in Path(getattr(module, "__file__", None) or "").parents
