"""Checks and tests Python solutions."""

import ast
import json
import os
import re
import shutil
import sys
import warnings
from collections.abc import Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from lintlake.ingest.errors import LintlakeError
from lintlake.runners.files import write_files
from lintlake.runners.processes import run
from lintlake.runners.testing.confinement import Confinement, new_folder
from lintlake.runners.testing.outcomes import Result, judge_output
from lintlake.runners.testing.suites import Suite

_HARNESS = Path(__file__).with_name("harness") / "run_python.py"
_DESCRIBE = (
    "import importlib.util as u, json, platform, sys; print(json.dumps([platform.python_version(), "
    "sys.executable, [sys.prefix, sys.base_prefix], sys.path, bool(u.find_spec('pytest'))]))"
)
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_CHECK = """import sys
for name in sys.argv[1:]:
    try:
        compile(open(name, encoding="utf-8").read(), name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        print(f"{name}:{getattr(error, 'lineno', None) or 1}: {getattr(error, 'msg', error)}")
        sys.exit(3)
"""
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Python:
    def __init__(self, named: str | None, root: Path) -> None:
        program = (shutil.which(root / named) or shutil.which(named) or named) if named else sys.executable
        described = run([program, "-I", "-c", _DESCRIBE])
        if described.status != 0:
            raise LintlakeError(
                f"{program} does not work as Python 3 ({described.complaint}). Mend test.python."
            )
        answer = json.loads(described.output.splitlines()[-1])
        self.version, self._program, homes, searched, self._has_pytest = answer
        # An environment may borrow another's packages. Other folders on its path may be the user's projects.
        homes += [at for at in searched if Path(at).name in _PACKAGE_FOLDERS and Path(at).is_dir()]
        self._homes, self._is_ours = [Path(home) for home in homes], named is None

    def syntax_error(self, files: Mapping[str, str], scratch: Path) -> str | None:
        """By the interpreter that runs the tests. Compiling runs nothing."""
        if not self._is_ours:
            folder = new_folder(scratch)
            write_files(folder, files)
            checked = run([self._program, "-I", "-W", "ignore", "-c", _CHECK, *files], cwd=folder)
            return None if checked.status == 0 else checked.output.strip() or checked.complaint
        for name, code in files.items():
            try:
                with warnings.catch_warnings(action="ignore"):
                    compile(code, name, "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                return f"{name}:{getattr(error, 'lineno', None) or 1}: {getattr(error, 'msg', error)}"
        return None

    def test(
        self, files: Mapping[str, str], suite: Suite, scratch: Path, confinement: Confinement
    ) -> list[Result]:
        folder, tests = new_folder(scratch), suite.sources_in("python")
        named = [name for name in tests if re.search("test", PurePosixPath(name).stem, re.IGNORECASE)]
        entries = [name for name in named or tests if PurePosixPath(name).name != "conftest.py"]
        if suite.inline:
            tests["task_test.py"] = with_check_call(suite.inline, suite.entry_point)
            entries.append("task_test.py")
        if len(files) == 1 and PurePosixPath(min(files)).stem in sys.stdlib_module_names:
            files = {"solution.py": files[min(files)]}  # named after its task, it would hide that module
        write_files(folder / "code", files)
        write_files(folder / "tests", {**suite.data, **tests})
        shutil.copyfile(_HARNESS, folder / _HARNESS.name)
        usual = sorted(files, key=lambda name: name.lower() not in ("solution.py", "main.py"))[0]
        program = str(folder / "code" / usual)
        launch = partial(
            confinement.launch,
            scratch=scratch,
            readable=[folder, *self._homes],
            data=suite.data,
            variables={"PYTHONPATH": os.pathsep.join(str(folder / part) for part in ("code", "tests"))},
        )
        python, results = [self._program, "-s", "-B"], []
        for name in entries:
            if (style := style_of(tests[name])) == "pytest" and not self._has_pytest:
                raise LintlakeError(
                    f"The test {name} needs pytest. Run: {self._program} -m pip install pytest"
                )
            if style:
                arguments = [
                    style,
                    str(folder / "tests" / name),
                    *[program] * (len(files) == 1 or bool(suite.inline)),
                ]
                results += confinement.collect(
                    launch, folder, [*python, str(folder / _HARNESS.name)], arguments
                )
        for case in suite.cases:
            ended = launch([*python, program], given=case.given.encode())
            results.append(judge_output(case.name, case.expected, ended))
        return results


def with_check_call(test: str, entry_point: str | None) -> str:
    """HumanEval defines `check(candidate)`, and leaves calling it to the harness."""
    is_waiting = re.search(r"^def check\(", test, re.MULTILINE) and not re.search(r"(?<!def )\bcheck\(", test)
    return f"{test}\n\ncheck({entry_point})\n" if entry_point and is_waiting else test


def style_of(test: str) -> str | None:
    """How the harness runs a file; None if running it would check nothing, and so could only pass."""
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(test).body
    except (SyntaxError, ValueError):
        return "script"  # the syntax may be newer than ours
    functions = [node for node in body if isinstance(node, ast.FunctionDef) and node.name.startswith("test")]
    classes = [node for node in body if isinstance(node, ast.ClassDef)]
    statements = [
        inner
        for node in body
        if not isinstance(node, (*_DEFINITIONS, ast.Assign, ast.AnnAssign))
        for inner in ast.walk(node)
    ]
    named = {node.id for node in statements if isinstance(node, ast.Name)}
    uncalled = [function for function in functions if function.name not in named]
    if (
        re.search(r"^\s*(import|from) pytest\b|^def (setup|teardown)_", test, re.MULTILINE)
        or any(function.args.args for function in uncalled)
        or any(node.name.startswith("Test") and not node.bases for node in classes)
    ):
        return "pytest"
    if uncalled or any("TestCase" in ast.unparse(base) for node in classes for base in node.bases):
        return "collected"
    return (
        "script" if any(isinstance(node, ast.Call | ast.Assert | ast.Raise) for node in statements) else None
    )
