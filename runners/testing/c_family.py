"""Compiles C and C++ solutions, in the sandbox, and runs their tests."""

import re
import signal
import threading
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lintlake.analysis.languages.registry import language_of, parses
from lintlake.runners.files import write_files
from lintlake.runners.testing import brace_context, c_sources, gcc_output
from lintlake.runners.testing.confinement import Confinement, installation_of, new_folder
from lintlake.runners.testing.outcomes import Result, collect, judge_output, not_compiled, not_run
from lintlake.runners.testing.supervisor import Execution
from lintlake.runners.testing.toolchain import CannotCompileError, Setting, Toolchain
from lintlake.runners.tools import launchers
from lintlake.study.errors import LintlakeError
from lintlake.study.solutions import Solution

_WATCH = Path(__file__).with_name("harness") / "watch_main.c"
_LANGUAGES = ("c", "cpp")  # a header's name does not say which
_OPTIONS = ("-O0", "-pipe", "-pthread", "-fmax-errors=5", "-fno-diagnostics-show-caret")
# By the header that shows the need.
_LIBRARIES = {
    "openssl/": ("-lssl", "-lcrypto"),
    "gtest/": ("-lgtest_main", "-lgtest"),
    "gmp.h": ("-lgmp",),
    "zlib.h": ("-lz",),
}
_ASSERTION = re.compile(r"[^\s:]+:\d+: .*Assertion .* failed")
_CRASHES = {
    128 + crash: crash.name for crash in (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGILL)
}


class _Options(NamedTuple):
    flags: tuple[str, ...]
    prelude: str  # comes before every file


class _Built(NamedTuple):
    program: Path | None
    output: str
    code: str  # all that was compiled


class CToolchain(Toolchain):
    compiler, is_compiler_confined = "gcc", True
    language, tool, suffix = "c", "gcc", ".c"

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        tools, self._settings = setting.workspace.tools, setting.workspace.settings.test
        self._command, self.version = (
            tools.program(self.tool),
            launchers.from_program(tools, self.tool).version,
        )
        self.configuration = self.version.split(".")[0]
        self._readable = [
            installation_of(self._command[0]),
            *(setting.workspace.file(name, "test.readable") for name in self._settings.readable),
        ]
        self._prepared: dict[_Options, Path] = {}
        self._lock = threading.Lock()
        self._inline_builds: dict[Path, _Built] = {}

    @staticmethod
    def importable_names(solution: Solution) -> set[str]:
        return {PurePosixPath(name).stem for name in solution.sources() if language_of(name) in _LANGUAGES}

    def options_for(self, solution: Solution) -> object:
        return self._options(solution), self._closes(solution)

    def _options(self, solution: Solution) -> _Options:
        return _Options(tuple(self._settings.c_flags), "")

    def _code(self, solution: Solution) -> c_sources.Code:
        files = {name: code for name, code in solution.sources().items() if language_of(name) in _LANGUAGES}
        if len(files) > 1:
            return c_sources.Code(files, "")
        [(name, code)], prompt = files.items(), solution.answer.prompt
        code = brace_context.whole(code, prompt, self._suites.get(solution.key.task_id), self.language)
        code = code.removeprefix("\ufeff")
        return c_sources.Code({name: code}, brace_context.context(prompt, code, self.language))

    def _test_files(self, solution: Solution) -> dict[str, str]:
        suite = self._suites.get(solution.key.task_id)
        return {
            name: code
            for name, code in (suite.sources if suite else {}).items()
            if language_of(name) == self.language or c_sources.is_header(name)
        }

    def compile(self, solution: Solution, scratch: Path) -> tuple[str | None, str]:
        suite = self._suites.get(solution.key.task_id)
        # What compiles with its tests compiles without them, which spares most solutions a second pass.
        if suite and suite.inline and self._inline_build(solution, scratch).program:
            return None, ""
        built = self._build(solution, self._code(solution).units(), scratch, ["-fsyntax-only"])
        if built.program:
            return None, ""
        if trouble := gcc_output.our_trouble(built.output, built.code, self.importable_names(solution)):
            raise CannotCompileError(trouble)
        return gcc_output.first_error(built.output), ""

    def test(
        self, solution: Solution, own_names: Collection[str], scratch: Path, confinement: Confinement
    ) -> list[Result]:
        suite, results = self._suites[solution.key.task_id], []
        tests = {
            name: test
            for name, test in self._test_files(solution).items()
            if not c_sources.is_header(name) and c_sources.starts_tests(test)
        }
        builds = {name: self._build_test(solution, name, test, scratch) for name, test in tests.items()}
        if suite.inline:
            tests[c_sources.INLINE] = brace_context.inline_test(suite)
            builds[c_sources.INLINE] = self._inline_build(solution, scratch)
            del self._inline_builds[scratch]
        launch = partial(
            confinement.launch, scratch=scratch, readable=[scratch, *self._readable], data=suite.data
        )
        for name, built in builds.items():
            if built.program:
                results += _judge(name, launch([str(built.program)]))
            elif parses(tests[name], self.language) is False or not c_sources.starts_tests(tests[name]):
                results.append(not_run(f"the tests are no program ({gcc_output.first_error(built.output)})"))
            else:
                results.append(_not_built(built, own_names))
        if suite.cases:
            built = self._build(solution, self._code(solution).units(), scratch)
            if not built.program:
                has_main = c_sources.starts_tests(built.code)
                return [
                    *results,
                    _not_built(built, own_names) if has_main else not_compiled("it has no main"),
                ]
            for case in suite.cases:
                ended = launch([str(built.program)], given=case.given.encode())
                results.append(judge_output(case.name, case.expected, ended))
        return results

    def _inline_build(self, solution: Solution, scratch: Path) -> _Built:
        """A solution's checks share their folder, and this build."""
        if scratch not in self._inline_builds:
            test = brace_context.inline_test(self._suites[solution.key.task_id])
            self._inline_builds[scratch] = self._build_test(solution, c_sources.INLINE, test, scratch)
        return self._inline_builds[scratch]

    def _build_test(self, solution: Solution, name: str, test: str, scratch: Path) -> _Built:
        watched = [str(self._prepare(self._options(solution)) / "watch.o"), "-Wl,--wrap=main"]
        failures = []
        for units in c_sources.arrangements(self._code(solution), name, test, self._test_files(solution)):
            built = self._build(solution, units, scratch, watched)
            if built.program:
                return built
            failures.append(built)
        return failures[0]

    def _build(
        self, solution: Solution, units: Sequence[str], scratch: Path, more: Sequence[str] = ()
    ) -> _Built:
        options, folder = self._options(solution), new_folder(scratch)
        prepared = self._prepare(options)
        # The solution's files come last, so that a stub among the tests cannot stand in for one.
        files = {**self._test_files(solution), **self._code(solution).files}
        named = {f"lintlake-{at}{self.suffix}": unit for at, unit in enumerate(units)}
        write_files(folder, {**files, **named})
        places = sorted({".", *(str(PurePosixPath(name).parent) for name in files)})
        arguments = [word for place in places for word in ("-iquote", place)]
        if options.prelude:
            arguments += ["-include", str(prepared / "prelude.h")]
        code = "\n".join(
            [*units, *filter(None, (files[name] for name in files if c_sources.is_header(name)))]
        )
        arguments += [*named, *more, "-o", "lintlake-program", *options.flags, *_libraries(code)]
        ended = self._run(arguments, folder, [prepared])
        return _Built(None if ended.status else folder / "lintlake-program", ended.text, code)

    def _run(self, arguments: Sequence[str], folder: Path, readable: Iterable[Path] = ()) -> Execution:
        command = [*self._command, *_OPTIONS, *arguments]
        return self._compile_confined(command, folder, [*self._readable, *readable])

    def _prepare(self, options: _Options) -> Path:
        """A folder with the harness and the prelude. Flags that cannot build it are no solution's fault."""
        with self._lock:
            if options not in self._prepared:
                folder, watch, empty = new_folder(self._scratch), f"watch{self.suffix}", f"empty{self.suffix}"
                sources = {watch: _WATCH.read_text("utf-8"), empty: "int main(void) { return 0; }\n"}
                write_files(folder, {**sources, "prelude.h": options.prelude})
                # The compiler reads a precompiled header in place of the same text, or else ignores it.
                precompile = ["-x", f"{'c++' if options.prelude else 'c'}-header", "-c", "prelude.h"]
                if options.prelude and self._run([*precompile, *options.flags], folder).status:
                    (folder / "prelude.h.gch").unlink(missing_ok=True)
                link = ["-include", "prelude.h", empty, "watch.o", "-Wl,--wrap=main"]
                for arguments in (["-c", watch, "-w"], link):
                    if (ended := self._run([*arguments, *options.flags], folder)).status:
                        raise LintlakeError(
                            f"{self._command[0]} cannot build an empty test: "
                            f"{gcc_output.first_error(ended.text)}\nCheck the flags and headers under "
                            "[test]. The linker must know --wrap, as GNU's does."
                        )
                self._prepared[options] = folder
            return self._prepared[options]


class CppToolchain(CToolchain):
    language, tool, suffix = "cpp", "gxx", ".cpp"

    def _options(self, solution: Solution) -> _Options:
        flags, headers, using = self._settings.cpp_flags, self._settings.cpp_headers, ""
        if c_sources.HUMANEVAL_TASK.fullmatch(solution.key.task_id):
            flags = [*c_sources.HUMANEVAL_FLAGS, *flags]
            if "cpp_headers" not in self._settings.model_fields_set:
                headers, using = c_sources.HUMANEVAL_HEADERS, "using namespace std;\n"
        return _Options(tuple(flags), "".join(f"#include <{header}>\n" for header in headers) + using)


def _libraries(code: str) -> list[str]:
    included = re.findall(r'^\s*#\s*include\s*[<"](.*)[>"]', code, re.MULTILINE)
    needed = (flags for start, flags in _LIBRARIES.items() if any(one.startswith(start) for one in included))
    return [*(flag for flags in needed for flag in flags), "-lm"]


def _not_built(built: _Built, own_names: Collection[str]) -> Result:
    trouble = gcc_output.our_trouble(built.output, built.code, own_names)
    return not_run(trouble) if trouble else not_compiled(gcc_output.first_error(built.output))


def _judge(name: str, ended: Execution) -> list[Result]:
    [result] = collect(lambda _: ended)
    # A shell, or the sandbox, gives a signal as 128 more than its number.
    crash = None if ended.limit else _CRASHES.get(128 - ended.status if ended.status < 0 else ended.status)
    if crash and (assertion := _ASSERTION.search(ended.stderr)):
        result = result._replace(outcome="failed", exception="AssertionError", message=assertion[0])
    elif crash:
        result = result._replace(outcome="error", exception=crash, message=ended.stderr[-500:] or None)
    return [result._replace(class_name=name)]
