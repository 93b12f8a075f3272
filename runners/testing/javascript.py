"""Checks and tests JavaScript solutions, with Node."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lintlake.analysis.languages.registry import files_in, parses
from lintlake.runners.files import write_files
from lintlake.runners.testing import brace_context, javascript_sources
from lintlake.runners.testing.confinement import Confinement, installation_of, new_folder
from lintlake.runners.testing.outcomes import Result, collect, judge_output, not_compiled, not_run
from lintlake.runners.testing.suites import Suite
from lintlake.runners.testing.supervisor import Execution
from lintlake.runners.testing.toolchain import CannotCompileError, Setting, Toolchain
from lintlake.runners.tools import launchers
from lintlake.study.solutions import Solution

INLINE = "task_test"
_HARNESS = Path(__file__).with_name("harness") / "run_node.cjs"
_NODE_MB = 512  # what Node may take beside its heap
_SYNTAX_ERROR = re.compile(r"(?s):(\d+)\n.*?^(\w*Error: [^\n]*)", re.MULTILINE)
_NO_MODULE = re.compile(r"Cannot find (?:module|package) '([^']+)'")
_NO_FRAMEWORK = re.compile(r"(describe|it|test|expect|beforeEach|jest) is not defined")


class Sources(NamedTuple):
    files: dict[str, str]
    main: str

    @property
    def stems(self) -> set[str]:
        return set(map(javascript_sources.stem_of, self.files))


class _Job(NamedTuple):
    own: Sources
    files: dict[str, str]  # the solution's and the tests'
    suite: Suite
    scratch: Path


class Test(NamedTuple):
    """All in JavaScript."""

    files: Mapping[str, str]  # that it may import
    solution: str  # what comes before it in one script; empty where it imports the solution
    text: str


class NotCompilingError(Exception):
    """The message is the compiler's."""


class JavaScriptToolchain(Toolchain):
    compiler, is_compiler_confined, language = "node", True, "javascript"

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        workspace = setting.workspace
        self._node = workspace.tools.program("node")
        self.version = launchers.from_program(workspace.tools, "node").version
        named = workspace.settings.test.node_modules
        self._modules = workspace.file(named, "test.node_modules").resolve() if named else None
        self._readable = [installation_of(self._node[0]), _HARNESS, *filter(None, [self._modules])]
        self.configuration: object = self.version.split(".")[0]
        self._errors: dict[Path, str | None] = {}

    @staticmethod
    def importable_names(solution: Solution) -> set[str]:
        return set()  # a solution's own files are imported by their paths

    def options_for(self, solution: Solution) -> object:
        return self._closes(solution)

    def _sources(self, solution: Solution) -> Sources:
        files, prompt = files_in(self.language, solution.sources()), solution.answer.prompt
        main = min(
            files, key=lambda name: PurePosixPath(name).stem.lower() not in ("solution", "main", "index")
        )
        if main.endswith("x"):
            raise CannotCompileError("Node does not run JSX; declare a test command")
        if len(files) == 1:
            code = brace_context.whole(
                files[main], prompt, self._suites.get(solution.key.task_id), self.language
            )
            context = brace_context.context(prompt, code, self.language)
            files = {main: context + re.sub(r"\A#!.*", "", code)}
        return Sources(files, main)

    def compile(self, solution: Solution, scratch: Path) -> tuple[str | None, str]:
        """A solution's checks share their folder, and this answer."""
        if scratch not in self._errors:
            self._errors[scratch] = self._check(self._sources(solution), scratch)
        return self._errors[scratch], ""

    def _check(self, sources: Sources, scratch: Path) -> str | None:
        return self._first_error(sources.files, scratch)

    def _first_error(self, files: Mapping[str, str], scratch: Path) -> str | None:
        for name, code in files.items():
            folder, checked = new_folder(scratch), f"checked{javascript_sources.suffix_for(code)}"
            write_files(folder, {checked: code})
            ended = self._compile_confined([*self._node, "--check", checked], folder, self._readable)
            if ended.status:
                if not (found := _SYNTAX_ERROR.search(ended.text)):
                    raise CannotCompileError(f"Node could not check it: {ended.text[-300:]}")
                return f"{name}:{found[1]}: {found[2]}"
        return None

    def _as_javascript(self, test: Test, name: str, scratch: Path) -> Test:
        """Raises NotCompilingError."""
        return test

    def test(
        self, solution: Solution, own_names: Collection[str], scratch: Path, confinement: Confinement
    ) -> list[Result]:
        if error := self.compile(solution, scratch)[0]:
            return [not_compiled(error)]
        own, suite = self._sources(solution), self._suites[solution.key.task_id]
        test_files, suffix = files_in(self.language, suite.sources), PurePosixPath(own.main).suffix
        if len(own.files) == 1:  # tests call it ./solution, whatever its file's name
            own = own._replace(files={**own.files, f"solution{suffix}": own.files[own.main]})
        tests = {
            name: test_files[name] for name in javascript_sources.entries(test_files) if name != own.main
        }
        if suite.inline:
            tests[INLINE + suffix] = brace_context.inline_test(suite)
        # The solution's files come last, so that a stub among the tests cannot stand in for one.
        job = _Job(own, {**test_files, **own.files}, suite, scratch)
        results = [
            self._run_test(job, name, text)
            for name, text in tests.items()
            if javascript_sources.may_check(text, own.stems)
        ]
        return results + (self._run_cases(job) if suite.cases else [])

    def _run_test(self, job: _Job, name: str, text: str) -> Result:
        imports_solution = job.own.stems & javascript_sources.imported_stems(text)
        test = Test(job.files, "" if imports_solution else job.own.files[job.own.main], text)
        try:
            test = self._as_javascript(test, name, job.scratch)
        except NotCompilingError as error:
            if parses(text, self.language) is False:
                return not_run(f"the tests are not valid code ({error})", name)
            return not_compiled(f"the tests do not compile with it: {error}")
        script = javascript_sources.script(test.solution, test.text, job.suite.entry_point)
        entry = str(PurePosixPath(name).with_suffix(f".lintlake{script.suffix}"))
        folder = self._lay_out({**job.suite.data, **test.files, entry: script.text}, job.scratch)
        arguments = [str(_HARNESS), str(folder / entry), str(script.tests_from), *sorted(job.own.stems)]
        result = _judge(name, self._launch(job, arguments), test)
        if result.exception == "SyntaxError" and (fault := self._first_error({name: test.text}, job.scratch)):
            return not_run(f"the tests are not valid code ({fault})", name)
        return result

    def _run_cases(self, job: _Job) -> list[Result]:
        main, results = job.own.main, []
        try:
            program = self._as_javascript(Test(job.files, "", job.own.files[main]), main, job.scratch)
        except NotCompilingError as error:
            return [not_compiled(str(error))]
        entry = str(PurePosixPath(main).with_suffix(javascript_sources.suffix_for(program.text)))
        folder = self._lay_out({**program.files, entry: program.text}, job.scratch)
        for case in job.suite.cases:
            ended = self._launch(job, [str(folder / entry)], case.given.encode())
            if ended.status and (lacking := _lacking_module(ended.stderr)):
                results.append(not_run(lacking, "output", case.name))
            else:
                results.append(judge_output(case.name, case.expected, ended))
        return results

    def _launch(self, job: _Job, arguments: list[str], given: bytes | None = None) -> Execution:
        confinement = self._confinement()
        return confinement.launch(
            [*self._node, f"--max-old-space-size={confinement.limits.memory_mb}", *arguments],
            scratch=job.scratch,
            readable=[job.scratch, *self._readable],
            data=job.suite.data,
            given=given,
            runtime_mb=_NODE_MB,
        )

    def _lay_out(self, files: Mapping[str, str | bytes], scratch: Path) -> Path:
        """Node looks for packages in the folders above a file."""
        top = new_folder(scratch)
        write_files(top / "code", files)
        if self._modules:
            (top / "node_modules").symlink_to(self._modules, target_is_directory=True)
        return top / "code"


def _lacking_module(message: str) -> str | None:
    found = _NO_MODULE.search(message)
    is_package = found and not found[1].startswith((".", "/"))
    return f"Node lacks the module {found[1]}" if found and is_package else None


def _judge(name: str, ended: Execution, test: Test) -> Result:
    [result] = collect(lambda _: ended)
    message, reason = result.message or "", None
    framework = _NO_FRAMEWORK.fullmatch(message)
    if result.exception == "ModuleNotFound":
        reason = _lacking_module(message)
    elif framework and re.search(rf"(?<![\w.]){framework[1]}[(.]", test.text):
        reason = f"the tests need a framework for `{framework[1]}`; declare a test command"
    return not_run(reason, name, result.name) if reason else result._replace(class_name=name)
