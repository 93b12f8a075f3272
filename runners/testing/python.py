"""Checks and tests Python solutions."""

import json
import os
import re
import shutil
import sys
import warnings
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path, PurePosixPath

from lintlake.analysis.extraction.continuations import is_code_prompt
from lintlake.analysis.languages.python import PYTHON
from lintlake.analysis.languages.registry import files_in
from lintlake.analysis.lexing import with_line_feeds
from lintlake.runners.files import write_files
from lintlake.runners.processes import run
from lintlake.runners.testing.confinement import Confinement, new_folder
from lintlake.runners.testing.harness.loading import Job
from lintlake.runners.testing.outcomes import Result, judge_output, not_compiled, not_run
from lintlake.runners.testing.toolchain import Setting, Toolchain
from lintlake.study.errors import LintlakeError
from lintlake.study.solutions import Solution

_HARNESS = Path(__file__).with_name("harness")
_INLINE = "task_test.py"
_DESCRIBE = (
    "import json, platform, sys; "
    "print(json.dumps([platform.python_version(), sys.executable, [sys.prefix, sys.base_prefix], sys.path]))"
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
# A prompt may stop at a signature, in a docstring, or at `return`.
_ENDINGS = ("", "\n" + " " * 16 + "pass", " None", '"""', "'''")
_CHECKS = re.compile(r"\bassert|\bdef (test|check)|\bTestCase\b")
_LACKS_MODULE = re.compile(r"^ModuleNotFoundError: No module named '(\w+)'\Z", re.MULTILINE)


class PythonToolchain(Toolchain):
    compiler = "python"

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        workspace = setting.workspace
        named, root = workspace.settings.test.python, workspace.root
        program = (shutil.which(root / named) or shutil.which(named) or named) if named else sys.executable
        described = run([program, "-I", "-c", _DESCRIBE])
        if described.status != 0:
            raise LintlakeError(
                f"{program} does not work as Python 3 ({described.complaint}). Mend test.python."
            )
        answer = json.loads(described.output.splitlines()[-1])
        self.version, self._program, homes, searched = answer
        self.configuration = self.version.split(".")[:2]
        # An environment may borrow another's packages. Other folders on its path may be the user's projects.
        homes += [at for at in searched if Path(at).name in _PACKAGE_FOLDERS and Path(at).is_dir()]
        self._homes, self._is_ours = [Path(home) for home in homes], named is None

    @staticmethod
    def importable_names(solution: Solution) -> set[str]:
        """Its files and folders, at any depth."""
        return {part for name in solution.sources(".py") for part in name[: -len(".py")].split("/")}

    def compile(self, solution: Solution, scratch: Path) -> tuple[str | None, str]:
        return self._syntax_error(_files(solution), scratch), ""

    def _syntax_error(self, files: Mapping[str, str], scratch: Path) -> str | None:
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
        self, solution: Solution, own_names: Collection[str], scratch: Path, confinement: Confinement
    ) -> list[Result]:
        files, suite = _files(solution), self._suites[solution.key.task_id]
        if error := self._syntax_error(files, scratch):
            return [not_compiled(error)]
        if len(files) == 1 and PurePosixPath(min(files)).stem in sys.stdlib_module_names:
            files = {"solution.py": files[min(files)]}  # named after its task, it would hide that module
        main = min(files, key=lambda name: name.lower() not in ("solution.py", "main.py"))
        folder, tests = new_folder(scratch), files_in(PYTHON.name, suite.sources)
        entries = _entries(tests, main)
        if suite.inline:
            tests[_INLINE] = suite.inline
            entries.append(_INLINE)
        write_files(folder / "code", files)
        write_files(folder / "tests", {**suite.data, **tests})
        write_files(folder / "lintlake_harness", {p.name: p.read_bytes() for p in _HARNESS.glob("*.py")})
        python, program = [self._program, "-s", "-B"], str(folder / "code" / main)
        launch = partial(
            confinement.launch, scratch=scratch, readable=[folder, *self._homes], data=suite.data
        )
        # The plug-ins beside lintlake are there by chance, but a study's own Python may need its plug-ins.
        plugins = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"} if self._is_ours else {}
        launch_harness = partial(launch, variables={"PYTHONPATH": str(folder), **plugins})
        results, context = [], _context(solution.answer.prompt, files[main])
        for name in entries:
            is_loaded_first = len(files) == 1 or bool(suite.inline) or main == "solution.py"
            for as_main in (False, True) if "__main__" in tests[name] else (False,):
                job = Job(
                    code_folder=str(folder / "code"),
                    tests_folder=str(folder / "tests"),
                    test=str(folder / "tests" / name),
                    solution=program if is_loaded_first else None,
                    context=context,
                    shares_namespace=name == _INLINE,
                    entry_point=suite.entry_point,
                    own_modules=sorted(own_names),
                    as_main=as_main,
                )
                write_files(folder, {"job.json": json.dumps(job._asdict())})
                harness = [*python, "-m", "lintlake_harness.run_python"]
                results += confinement.collect(launch_harness, folder, harness, [str(folder / "job.json")])
        paths = {"PYTHONPATH": os.pathsep.join(str(folder / part) for part in ("code", "tests", ""))}
        if context and suite.cases:
            write_files(folder, {"context.py": context})
            python += ["-m", "lintlake_harness.run_program", str(folder / "context.py")]
        for case in suite.cases:
            ended = launch([*python, program], given=case.given.encode(), variables=paths)
            lacking = _LACKS_MODULE.search(ended.stderr) if ended.status else None
            if lacking and lacking[1] not in own_names:
                reason = f"the Python that runs the tests lacks the module {lacking[1]}"
                results.append(not_run(reason, "output", case.name))
            else:
                results.append(judge_output(case.name, case.expected, ended))
        return results


def _files(solution: Solution) -> dict[str, str]:
    """A function's body, saved without its head, is joined to the prompt."""
    prompt, files = solution.answer.prompt, solution.sources(".py")
    for name, code in files.items():
        if prompt and len(files) == 1 and PYTHON.is_fragment(code):
            joined = prompt + code if prompt.endswith("\n") else f"{prompt}\n{code}"
            if PYTHON.parses(joined):
                return {name: joined}
    return files


def _context(prompt: str, code: str) -> str:
    """The prompt's imports and helpers, as a program. Empty where the code holds them already."""
    prompt = with_line_feeds(prompt)
    if prompt.strip() in with_line_feeds(code) or not is_code_prompt(prompt, PYTHON.name):
        return ""
    return next((prompt + ending for ending in _ENDINGS if PYTHON.parses(prompt + ending)), "")


def _entries(tests: Mapping[str, str], solution: str) -> list[str]:
    """The files to run. Beside those named as tests, one that checks nothing, or is imported, is a helper."""
    names = [name for name in tests if PurePosixPath(name).name not in ("conftest.py", "__init__.py")]
    named = [name for name in names if "test" in PurePosixPath(name).stem.lower()]

    def is_test(name: str) -> bool:
        imported = re.compile(
            rf"^\s*(from|import)\b.*\b{re.escape(PurePosixPath(name).stem)}\b", re.MULTILINE
        )
        is_imported = any(imported.search(code) for other, code in tests.items() if other != name)
        return name != solution and not is_imported and bool(_CHECKS.search(tests[name]))

    return [name for name in names if not named or name in named or is_test(name)]
