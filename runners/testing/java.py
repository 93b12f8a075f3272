"""Compiles Java solutions in a warm JVM, and runs each one's tests in a JVM of its own."""

import shutil
import threading
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lintlake.ingest.errors import LintlakeError
from lintlake.ingest.study.solutions import Solution
from lintlake.runners.processes import run
from lintlake.runners.testing import java_sources
from lintlake.runners.testing.confinement import Confinement, new_folder
from lintlake.runners.testing.java_sources import JavaTests
from lintlake.runners.testing.javac import Compiled, Compilers, joined
from lintlake.runners.testing.outcomes import Result, judge_output, not_compiled
from lintlake.runners.testing.suites import Suite
from lintlake.runners.tools.java import Java
from lintlake.runners.workspace import Workspace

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


class JavaLab:
    def __init__(self, workspace: Workspace, scratch: Path) -> None:
        settings, self._tools = workspace.settings.test, workspace.tools
        self._imports, self.java = settings.imports, workspace.tools.java("test", oldest=8)
        self._helpers = [workspace.file(name, "test.sources") for name in settings.sources]
        self._libraries = libraries(workspace)
        self._harness, self._lock = new_folder(scratch), threading.Lock()
        self._junit: dict[int, list[Path]] = {}
        sources = [_HARNESS / f"{name}.java" for name in ("Events", "Compile", "RunMain")]
        quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-XDstringConcat=inline"]
        if (built := run([self.java.javac, *quick, "-d", self._harness, *sources], seconds=600)).status != 0:
            raise LintlakeError(f"{self.java.javac} cannot compile the test harness: {built.complaint}")
        options = [*LIGHT_JVM, "-XX:TieredStopAtLevel=1", "-Xss64m", "-Xmx1g", "-Duser.language=en"]
        self.compilers = Compilers(
            [str(self.java.java), *options, "-cp", str(self._harness), "lintlake.Compile"]
        )

    def build(self, solution: Solution, scratch: Path, release: int | None = None) -> Program:
        files = {name: code for name, code, _ in solution.answer.files if name.lower().endswith(".java")}
        sources = {name: java_sources.with_imports(code, self._imports) for name, code in files.items()}
        own = self._libraries_for(sources)
        compiled = self.compilers.compile(new_folder(scratch), sources, own, self._helpers, release)
        return Program(sources, compiled, own)

    def _libraries_for(self, sources: Mapping[str, str]) -> list[Path]:
        """Every one of MultiPL-E's Java prompts imports javatuples."""
        is_needed = any("import org.javatuples" in code for code in sources.values())
        is_given = any("javatuples" in path.name for path in self._libraries)
        return self._libraries + (self._tools.jars("javatuples") if is_needed and not is_given else [])

    def compile_tests(self, tests: JavaTests, program: Program, scratch: Path) -> Program:
        own = [*self._libraries_for(tests.sources), *self._junit_classpath(tests.junit, scratch.parent)]
        classpath = [*([] if tests.holds_solution else program.classpath), *own]
        compiled = self.compilers.compile(new_folder(scratch), tests.sources, classpath, self._helpers)
        return Program(tests.sources, compiled, own)

    def _junit_classpath(self, version: int | None, scratch: Path) -> list[Path]:
        if version is None:
            return []
        with self._lock:
            if version not in self._junit:
                jars, name = (
                    self._tools.jars("junit" if version == 5 else "junit4"),
                    f"RunJUnit{version}.java",
                )
                source = {name: (_HARNESS / name).read_text(encoding="utf-8")}
                compiled = self.compilers.compile(new_folder(scratch), source, [self._harness, *jars])
                if compiled.errors:
                    raise LintlakeError(
                        f"{jars[0]} is not a JUnit that lintlake can use: {compiled.first_error}"
                    )
                shutil.copytree(compiled.classes, self._harness, dirs_exist_ok=True)
                self._junit[version] = jars
        return self._junit[version]

    def test(self, program: Program, suite: Suite, scratch: Path, confinement: Confinement) -> list[Result]:
        groups = [java_sources.from_files(suite.sources_in("java"), program.sources)]
        if suite.inline:
            groups.append(java_sources.from_inline(suite.inline, suite.prompt, program.sources))
        results = []
        for tests in groups:
            if tests.sources:
                built = self.compile_tests(tests, program, scratch)
                if problem := built.compiled.first_error:
                    results.append(not_compiled(f"the tests do not compile with it: {problem}"))
                else:
                    results += self.run(tests, built, program, scratch, confinement, suite.data)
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
        if tests.junit_classes:
            harness = [*java, f"lintlake.RunJUnit{tests.junit}"]
            results += confinement.collect(launch, folder, harness, tests.junit_classes, left_out)
        return results

    def _command(self, classpath: Sequence[Path], confinement: Confinement) -> list[str]:
        heap = f"-Xmx{confinement.limits.memory_mb}m"
        options = [*LIGHT_JVM, *_SAME_EVERYWHERE, heap, "-Xms16m", "-ea", "-Djava.awt.headless=true"]
        places = [] if confinement.sandbox.program else ["-Djava.io.tmpdir=.", "-Duser.home=."]
        return [str(self.java.java), *options, *places, "-cp", joined(list(dict.fromkeys(classpath)))]


def libraries(workspace: Workspace) -> list[Path]:
    """A folder stands for its classes and for the jars in it."""
    places = [workspace.file(name, "test.classpath") for name in workspace.settings.test.classpath]
    return [path for place in places for path in (place, *sorted(place.glob("*.jar")))]
