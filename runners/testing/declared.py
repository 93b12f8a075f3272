"""Compiles and tests solutions with the commands that study.toml declares for their language."""

import re
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.languages.registry import files_in
from lintlake.runners.files import write_files
from lintlake.runners.testing import brace_context
from lintlake.runners.testing.confinement import Confinement, new_folder
from lintlake.runners.testing.outcomes import Result, broken_limit, judge_output, not_compiled, not_run
from lintlake.runners.testing.suites import Suite
from lintlake.runners.testing.supervisor import Execution
from lintlake.runners.testing.toolchain import CannotCompileError, Setting, Toolchain
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.study.errors import InputError, suggestion
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.solutions import Solution

_PLACEHOLDER = re.compile(r"\{(code|context|test|task\.\w+)\}")
_EXITS = re.compile(r"\b[eE]xit\b")
_CANNOT_START = (126, 127)
_TELLING = re.compile(r"^.*(?:\berror\b|panic|FAIL|\w\.\w+[:(]\d+).*(?:\n.*)?", re.MULTILINE)


class _Built(NamedTuple):
    folder: Path
    error: str | None


class DeclaredToolchain(Toolchain):
    compiler, is_compiler_confined, version = "compiler", True, ""

    def __init__(self, setting: Setting, language: str) -> None:
        super().__init__(setting)
        self._workspace, self._language = setting.workspace, language
        self._declared = declared = setting.workspace.settings.test.commands[language]
        self._key, self.compiles = f"test.commands.{language}", bool(declared.compile)
        self._readable = [
            self._workspace.file(name, "test.readable") for name in self._workspace.settings.test.readable
        ]
        self._compile, self._run, self._program = map(
            self._command, (declared.compile, declared.run, declared.program)
        )
        self._variables = {name: self._with_study(value) for name, value in declared.variables.items()}
        self._used = {name for text in declared.files.values() for name in _PLACEHOLDER.findall(text)}
        self._columns = {
            task.task_id: {**{name: ";".join(values) for name, values in task.values.items()}, **task.texts}
            for task in self._workspace.tasks
        }
        self._check_columns()
        self.configuration = declared.model_dump()
        self._builds: dict[Path, _Built] = {}

    def _check_columns(self) -> None:
        known = {f"task.{name}" for columns in self._columns.values() for name in columns}
        if unknown := self._used - known - {"code", "context", "test"}:
            raise InputError(
                self._workspace.root / SETTINGS_FILE,
                f"{self._key}.files has {{{min(unknown)}}}, and the tasks have no such column",
                suggestion(min(unknown), known),
            )

    def _with_study(self, word: str) -> str:
        return word.replace("{study}", str(self._workspace.root))

    def _command(self, words: Sequence[str]) -> list[str]:
        """The sandbox has a PATH of its own, so the program is found here. One in ./ is yet to be built."""
        words = [self._with_study(word) for word in words]
        if not words or words[0].startswith("./"):
            return words
        found = shutil.which(self._workspace.root / Path(words[0]).expanduser()) or shutil.which(words[0])
        if not found:
            raise MissingToolError(f"{self._key} names {words[0]}, which is not installed. Put it on PATH.")
        self._readable.append(Path(found))
        return [str(Path(found).absolute()), *words[1:]]

    @staticmethod
    def importable_names(solution: Solution) -> set[str]:
        return set()

    def options_for(self, solution: Solution) -> object:
        """It is compiled with its tests."""
        return self._files(solution)

    def _files(self, solution: Solution) -> dict[str, str | bytes]:
        suite, prompt = self._suites.get(solution.key.task_id, Suite()), solution.answer.prompt
        own = files_in(self._language, solution.sources())
        code = brace_context.whole("\n".join(own.values()), prompt, suite, self._language)
        values = {
            **{f"task.{name}": text for name, text in self._columns.get(solution.key.task_id, {}).items()},
            "code": code,
            "context": brace_context.context(prompt, code, self._language),
            "test": brace_context.inline_test(suite),
        }
        made = {
            name: _PLACEHOLDER.sub(lambda found: values.get(found[1], ""), template)
            for name, template in self._declared.files.items()
        }
        return {**({} if "code" in self._used else solution.sources()), **suite.data, **suite.sources, **made}

    def compile(self, solution: Solution, scratch: Path) -> tuple[str | None, str]:
        return self._build(solution, scratch).error, ""

    def _build(self, solution: Solution, scratch: Path) -> _Built:
        """A solution's checks share their folder, and this build."""
        if scratch not in self._builds:
            folder, files, error = new_folder(scratch), self._files(solution), None
            write_files(folder, files)
            if self._compile:
                ended = self._compile_confined(self._compile, folder, self._readable, self._variables)
                if ended.status:
                    # A compiler that names none of the files has trouble of its own.
                    is_about_code = any(re.search(rf"{re.escape(name)}[:(]\d", ended.text) for name in files)
                    error, trouble = _gist(ended.text), self._trouble(ended)
                    if trouble or not is_about_code:
                        raise CannotCompileError(trouble or f"the compiler failed: {error}")
            self._builds[scratch] = _Built(folder, error)
        return self._builds[scratch]

    def test(
        self, solution: Solution, own_names: Collection[str], scratch: Path, confinement: Confinement
    ) -> list[Result]:
        (folder, error), suite = self._build(solution, scratch), self._suites[solution.key.task_id]
        if error:
            return [not_compiled(error)]
        results = []
        if suite.inline and "test" not in self._used:
            results.append(not_run(f"no file of {self._key}.files holds {{test}}"))
        elif suite.inline or suite.sources:
            ended = confinement.run_in(folder, self._run, self._readable, self._variables)
            results.append(self._judge(ended, solution))
        if suite.cases and not self._program:
            return [*results, not_run(f"cases of input and output need {self._key}.program")]
        for case in suite.cases:
            ended = confinement.run_in(
                folder, self._program, self._readable, self._variables, case.given.encode()
            )
            trouble = self._trouble(ended)
            results.append(
                not_run(trouble, "output", case.name)
                if trouble
                else judge_output(case.name, case.expected, ended)
            )
        return results

    def _judge(self, ended: Execution, solution: Solution) -> Result:
        if ended.limit:
            return broken_limit(None, "tests", ended.limit)
        if trouble := self._trouble(ended):
            return not_run(trouble, None, "tests")
        if ended.status:
            return Result(
                None, "tests", "failed", "ExitStatus", f"status {ended.status}: {_gist(ended.text)}"
            )
        if re.search(self._declared.passed, ended.text, re.MULTILINE):
            return Result(None, "tests", "passed")
        if any(
            _EXITS.search(brace_context.bare_code(code, self._language))
            for code in solution.sources().values()
        ):
            return Result(None, "tests", "error", "EarlyExit", "the process ended before the tests did")
        return not_run(f"it ended well, but without the words of {self._key}.passed", None, "tests")

    def _trouble(self, ended: Execution) -> str | None:
        said = f"{ended.text}\n{ended.stderr}"
        if ended.status in _CANNOT_START and re.search(r"failed to execute|not found|shared libraries", said):
            return f"the command did not start: {_gist(said)}"
        if ended.status and (found := re.search(self._declared.unknown, said, re.MULTILINE)):
            return "this machine lacks something: " + said[found.start() :].partition("\n")[0][:300]
        return None


def _gist(output: str) -> str:
    found = _TELLING.search(output)
    return " ".join((found[0] if found else output[-500:]).split())[:500] or "it printed nothing"
