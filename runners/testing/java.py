"""Compiles Java solutions in a warm JVM, and runs each one's tests in a JVM of its own."""

import contextlib
import re
import shutil
import threading
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.java_names import java_package
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.languages.registry import files_in
from lintlake.analysis.lexing import open_braces
from lintlake.runners.processes import run
from lintlake.runners.records import digest
from lintlake.runners.testing import java_context, java_sources
from lintlake.runners.testing.confinement import Confinement, new_folder
from lintlake.runners.testing.java_sources import JavaTests
from lintlake.runners.testing.javac import Compiled, Compilers, joined
from lintlake.runners.testing.outcomes import (
    Result,
    judge_output,
    not_compiled,
    not_run,
    reasons_not_run,
    verdict,
)
from lintlake.runners.testing.suites import Suite
from lintlake.runners.testing.toolchain import Setting, Toolchain
from lintlake.runners.tools.java import Java
from lintlake.runners.tools.toolbox import MissingToolError, Toolbox
from lintlake.study.errors import LintlakeError
from lintlake.study.solutions import Solution

_HARNESS = Path(__file__).with_name("harness")
LIGHT_JVM = ["-XX:+UseSerialGC", "-XX:-UsePerfData"]
_SAME_EVERYWHERE = ["-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-Duser.timezone=UTC"]
JVM_MB = 1024  # what a JVM may take beside its heap


class Program(NamedTuple):
    sources: dict[str, str]
    compiled: Compiled
    libraries: list[Path]

    @property
    def classpath(self) -> list[Path]:
        return [self.compiled.classes, *self.libraries]


def installation(java: Java) -> Path:
    """A JDK from conda links to libraries of the environment around it."""
    return next((top for top in java.home.parents[:2] if (top / "conda-meta").is_dir()), java.home)


class JavaToolchain(Toolchain):
    compiler = "javac"

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        workspace = setting.workspace
        settings, self._tools = workspace.settings.test, workspace.tools
        self._imports, self.java = settings.imports, workspace.tools.java("test", oldest=8)
        self._helpers = [workspace.file(name, "test.sources") for name in settings.sources]
        # A folder stands for its classes and for the jars in it.
        classpath = [workspace.file(name, "test.classpath") for name in settings.classpath]
        self._libraries = [path for place in classpath for path in (place, *sorted(place.glob("*.jar")))]
        paths = [
            at for place in (*self._helpers, *self._libraries) for at in (place, *sorted(place.rglob("*")))
        ]
        contents = [digest(path.name, path.read_bytes()) for path in paths if path.is_file()]
        # A cluster's nodes may differ in the JDK's patch level, which changes no verdict.
        self.version, self.configuration = self.java.version, digest(self.java.major, self._imports, contents)
        self._harness, self._lock = new_folder(self._scratch), threading.RLock()
        self._junit: dict[int, list[Path]] = {}
        self._programs: dict[tuple[Solution, Path], Program] = {}
        self._compilers: Compilers | None = None

    @staticmethod
    def importable_names(solution: Solution) -> set[str]:
        return set(map(java_package, solution.sources(".java").values())) - {""}

    def options_for(self, solution: Solution) -> object:
        suite = self._suites.get(solution.key.task_id)
        return suite is not None and (suite.closes_solution, [jar.name for jar in self._own_junit(solution)])

    @property
    def compilers(self) -> Compilers:
        """Started on first use, so that a plan compiles nothing."""
        with self._lock:
            self._compilers = self._compilers or _start_compilers(self.java, self._harness)
            return self._compilers

    def close(self) -> None:
        if self._compilers:
            self._compilers.close()

    def compile(self, solution: Solution, scratch: Path) -> tuple[str | None, str]:
        compiled = self.program(solution, scratch).compiled
        return compiled.first_error, compiled.as_text

    def program(self, solution: Solution, scratch: Path) -> Program:
        """As its task's tests need it. Checks that share a folder compile it once."""
        if (solution, scratch) not in self._programs:
            suite = self._suites.get(solution.key.task_id)
            self._programs[solution, scratch] = self.build(solution, scratch, suite=suite)
        return self._programs[solution, scratch]

    def build(
        self, solution: Solution, scratch: Path, release: int | None = None, suite: Suite | None = None
    ) -> Program:
        files = solution.sources(".java")
        if suite and suite.closes_solution:
            files = {name: code + "\n}" * open_braces(code) for name, code in files.items()}
        files = java_context.in_context(files, solution.answer.prompt)
        sources = {name: java_sources.with_imports(code, self._imports) for name, code in files.items()}
        own = self._libraries_for(sources)
        if suite:
            own += self._own_junit(solution)
        compiled = self.compilers.compile(new_folder(scratch), sources, own, self._helpers, release)
        return Program(sources, compiled, own)

    def _own_junit(self, solution: Solution) -> list[Path]:
        """An answer may bring JUnit tests of its own. They are not run, but must compile."""
        with contextlib.suppress(MissingToolError):
            return _junit_jars(
                self._tools, java_sources.junit_version("\n".join(solution.sources().values()))
            )
        return []

    def _libraries_for(self, sources: Mapping[str, str]) -> list[Path]:
        """Every one of MultiPL-E's Java prompts imports javatuples."""
        is_needed = any("import org.javatuples" in code for code in sources.values())
        is_given = any("javatuples" in path.name for path in self._libraries)
        return self._libraries + (self._tools.jars("javatuples") if is_needed and not is_given else [])

    def compile_tests(self, tests: JavaTests, program: Program, scratch: Path) -> Program:
        junit = self._junit_classpath(tests.junit)
        own = [*self._libraries_for(tests.sources), *junit]
        sources = java_sources.preferring_classes_of(junit, tests.sources, program.sources)
        classpath = [*([] if tests.holds_solution else program.classpath), *own]
        compiled = self.compilers.compile(new_folder(scratch), sources, classpath, self._helpers)
        return Program(tests.sources, compiled, own)

    def _junit_classpath(self, version: int | None) -> list[Path]:
        if version is None:
            return []
        with self._lock:
            if version not in self._junit:
                jars, name = _junit_jars(self._tools, version), f"RunJUnit{version}.java"
                source = {name: (_HARNESS / name).read_text(encoding="utf-8")}
                compiled = self.compilers.compile(new_folder(self._scratch), source, [self._harness, *jars])
                if compiled.errors:
                    raise LintlakeError(
                        f"{jars[0]} is not a JUnit that lintlake can use: {compiled.first_error}"
                    )
                shutil.copytree(compiled.classes, self._harness, dirs_exist_ok=True)
                self._junit[version] = jars
        return self._junit[version]

    def test(
        self, solution: Solution, own_names: Collection[str], scratch: Path, confinement: Confinement
    ) -> list[Result]:
        program, suite = self.program(solution, scratch), self._suites[solution.key.task_id]
        if error := program.compiled.first_error:
            return [_lacking_library(program, own_names) or not_compiled(error)]
        groups = [java_sources.from_files(files_in(JAVA.name, suite.sources), program.sources)]
        if suite.inline:
            groups.append(java_sources.from_inline(suite.inline, solution.answer.prompt, program.sources))
        results = []
        for tests in groups:
            if not tests.sources:
                continue
            built = self.compile_tests(tests, program, scratch)
            if built.compiled.errors:
                results.append(_lacking_library(built, own_names) or _not_compiling(tests, built))
            else:
                found = self.run(tests, built, program, scratch, confinement, suite.data)
                results += [*found, *_undiscovered_tests(tests, found)]
        mains = java_sources.main_classes(program.sources.values()) if suite.cases else []
        mains.sort(key=lambda name: name.rpartition(".")[2] != "Main")
        for case in suite.cases:
            ended = confinement.launch(
                [*self._command(program.classpath, confinement), *(mains[:1] or ["Main"])],
                scratch=scratch,
                readable=[installation(self.java), *program.classpath],
                data=suite.data,
                given=case.given.encode(),
                runtime_mb=JVM_MB,
            )
            results.append(judge_output(case.name, case.expected, ended))
        return results

    def run(
        self,
        tests: JavaTests,
        built: Program,
        program: Program,
        scratch: Path,
        confinement: Confinement,
        data: Mapping[str, bytes] | None = None,
        left_out: Sequence[str] = (),
    ) -> list[Result]:
        # The solution comes first, so that a stub among the tests cannot stand in for it.
        classpath = [self._harness, *([] if tests.holds_solution else program.classpath), *built.classpath]
        folder, java = new_folder(scratch), self._command(classpath, confinement)
        readable = [installation(self.java), folder, *classpath]
        launch = partial(confinement.launch, scratch=scratch, readable=readable, data=data, runtime_mb=JVM_MB)
        results = []
        for main in tests.mains:
            results += confinement.collect(launch, folder, [*java, "lintlake.RunMain"], list(main))
        if tests.junit:
            harness = [*java, f"lintlake.RunJUnit{tests.junit}"]
            results += confinement.collect(launch, folder, harness, tests.junit_classes, left_out)
        return [result._replace(class_name=tests.as_written(result.class_name)) for result in results]

    def _command(self, classpath: Sequence[Path], confinement: Confinement) -> list[str]:
        heap = f"-Xmx{confinement.limits.memory_mb}m"
        options = [*LIGHT_JVM, *_SAME_EVERYWHERE, heap, "-Xms16m", "-ea", "-Djava.awt.headless=true"]
        places = [] if confinement.sandbox.program else ["-Djava.io.tmpdir=.", "-Duser.home=."]
        return [str(self.java.java), *options, *places, "-cp", joined(list(dict.fromkeys(classpath)))]


def _start_compilers(java: Java, harness: Path) -> Compilers:
    sources = [_HARNESS / f"{name}.java" for name in ("Events", "Compile", "RunMain")]
    quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline"]
    if (built := run([java.javac, *quick, "-d", harness, *sources], seconds=600)).status != 0:
        raise LintlakeError(f"{java.javac} cannot compile the test harness: {built.complaint}")
    options = [*LIGHT_JVM, "-XX:TieredStopAtLevel=1", "-Xss64m", "-Xmx1g", "-Duser.language=en"]
    return Compilers([str(java.java), *options, "-cp", str(harness), "lintlake.Compile"])


def _junit_jars(tools: Toolbox, version: int | None) -> list[Path]:
    """The jar of the tool `junit` holds JUnit 4 too."""
    if version == 4:
        with contextlib.suppress(MissingToolError):
            return tools.jars("junit4")
    return tools.jars("junit") if version else []


def _lacking_library(program: Program, own_packages: Collection[str]) -> Result | None:
    imported = [name for code in program.sources.values() for name in java_sources.imports_of(code)]
    for error in program.compiled.errors:
        if found := re.fullmatch(r"package (\S+) does not exist", error.message):
            package = found[1]
            is_imported = any(name.removeprefix("static ").startswith(f"{package}.") for name in imported)
            if is_imported and package not in own_packages and not package.startswith("java."):
                return not_run(f"the class path lacks the package {package}")
    return None


def _not_compiling(tests: JavaTests, built: Program) -> Result:
    problem = built.compiled.first_error
    faulty = tests.sources.get(built.compiled.errors[0].file)
    if faulty and not tests.holds_solution and not JAVA.parses(faulty):
        return not_run(f"the tests are not valid Java ({problem})")
    return not_compiled(f"the tests do not compile with it: {problem}")


def _undiscovered_tests(tests: JavaTests, results: Sequence[Result]) -> list[Result]:
    """JUnit says nothing of a test that is private, static or in a class that it cannot make."""
    if verdict(results) is False or reasons_not_run(results):
        return []
    reported = [set(re.findall(r"\w+", f"{result.class_name} {result.name}")) for result in results]
    return [
        not_run(f"JUnit does not find the test {name}", None, name)
        for inner_class, name in java_sources.enabled_tests(tests.sources.values())
        if not any(words.issuperset(re.findall(r"\w+", f"{inner_class} {name}")) for words in reported)
    ]
