"""Generates tests from a solution with EvoSuite, keeps them, and runs them on other solutions."""

import re
from contextlib import nullcontext
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from lintlake.analysis.java_names import java_package
from lintlake.runners.files import replace_folder
from lintlake.runners.records import digest
from lintlake.runners.reuse import Twins, reuse_key
from lintlake.runners.testing import java_sources
from lintlake.runners.testing.confinement import Confinement, new_folder
from lintlake.runners.testing.java import JVM_MB, LIGHT_JVM, JavaToolchain, Program, installation
from lintlake.runners.testing.javac import joined
from lintlake.runners.testing.outcomes import Result, is_reusable
from lintlake.runners.testing.supervisor import supervise
from lintlake.runners.workspace import Workspace, solution_folder
from lintlake.study.names import to_folder
from lintlake.study.solutions import Solution

FOLDER = "generated-tests"
LANGUAGES = ("java",)
_HEADER = re.compile(r"\A/\*.*?\*/\s*", re.DOTALL)  # it holds the date
_OWN_TIMEOUT = re.compile(r"(?<=@Test)\(timeout = \d+\)")  # the study's limit applies instead


class GeneratedSuite(BaseModel):
    """The tests made from one solution, with how they fared on it."""

    configuration: str
    sources: dict[str, str] = {}
    results: list[Result] = []
    statistics: str = ""
    problem: str | None = None
    reuse_key: str | None = None  # if identical code may take these tests
    reused: bool = False

    @property
    def digest(self) -> str:
        return digest(self.configuration, self.sources, self.failing)

    @property
    def failing(self) -> list[str]:
        return [f"{r.class_name}#{r.name}" for r in self.results if r.outcome != "passed"]

    @property
    def is_usable(self) -> bool:
        return len(self.failing) < len(self.results)


class EvoSuite:
    def __init__(self, workspace: Workspace, toolchain: JavaToolchain, twins: Twins) -> None:
        self._twins = twins
        self._workspace, self._settings, self._toolchain = workspace, workspace.settings.test, toolchain
        self._jar = workspace.tools.jars("evosuite")[0]
        self.version = next(iter(re.findall(r"\d+(?:\.\d+)+", self._jar.name)), None)
        newest_java = 11 if (self.version or "") >= "1.1" else 8
        self._java = workspace.tools.java("EvoSuite", 8, newest_java)
        search = self._settings.search_seconds, self._settings.seed
        self._configuration = (toolchain.configuration, self._jar.name, *search)
        workspace.tools.jars("junit4")  # if it is missing, fail before the long search

    def folder(self, source: Solution) -> Path:
        subject, task_id, sample = source.key
        return self._workspace.root / FOLDER / to_folder(subject) / solution_folder(task_id, sample)

    def kept(self, source: Solution) -> GeneratedSuite | None:
        try:
            kept = GeneratedSuite.model_validate_json((self.folder(source) / "suite.json").read_bytes())
        except (FileNotFoundError, ValidationError):
            return None
        is_current = kept.configuration == digest(self._configuration, source.content_hash)
        return kept if is_current and (self._workspace.reuses or not kept.reused) else None

    def suite(self, source: Solution, scratch: Path, confinement: Confinement) -> GeneratedSuite:
        folder = self.folder(source)
        folder.parent.mkdir(parents=True, exist_ok=True)
        key = reuse_key(
            source, source.answer.prompt, self._configuration, self._settings.model_dump(mode="json")
        )
        twins = self._twins.of(source)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            if kept := self.kept(source):
                return kept
            # While one twin is searched, the others wait for its tests.
            with FileLock(self._workspace.root / FOLDER / f".{key}.lock") if twins else nullcontext():
                theirs = (suite for suite in map(self.kept, twins) if suite and suite.reuse_key == key)
                if made := next(theirs, None):
                    made.reused = True
                else:
                    made = self._generate(source, scratch, confinement)
                    made.reuse_key = key if made.is_usable and is_reusable(made.results) else None
                replace_folder(folder, {**made.sources, "suite.json": made.model_dump_json(indent=1)})
            return made

    def _generate(self, source: Solution, scratch: Path, confinement: Confinement) -> GeneratedSuite:
        made = GeneratedSuite(configuration=digest(self._configuration, source.content_hash))
        toolchain = self._toolchain
        release = self._java.major if toolchain.java.major > self._java.major else None
        program = toolchain.build(source, scratch, release)
        if error := program.compiled.first_error:
            made.problem = f"it does not compile as Java {self._java.major}: {error}"
            return made
        folder, words = new_folder(scratch), "it has no class"
        for name, node in java_sources.classes(program.sources.values()):
            if node.type in ("class_declaration", "enum_declaration"):
                words = self._search(name, program, folder, confinement)
        # The solution ran in this folder, so it could have left links to files outside the sandbox.
        written = [p for p in sorted(folder.rglob("*")) if p.is_file() and p.resolve() == p]
        for path in written:
            if path.name == "statistics.csv":
                made.statistics = path.read_text("utf-8", "replace")
            elif path.name.endswith("_ESTest.java"):
                code = _OWN_TIMEOUT.sub("", _HEADER.sub("", path.read_text("utf-8", "replace")))
                if "notGeneratedAnyTest" not in code:
                    made.sources[path.name] = code
        tests = java_sources.from_files(made.sources, program.sources)
        if not made.sources:
            made.problem = f"EvoSuite wrote no test: {words}"
        elif error := (built := toolchain.compile_tests(tests, program, scratch)).compiled.first_error:
            made.problem = f"EvoSuite's tests do not compile: {error}"
        else:
            # A test that depends on chance or the clock would be blamed on the other solution.
            made.results = toolchain.run(tests, built, program, scratch, confinement)
            second_run = toolchain.run(tests, built, program, scratch, confinement, left_out=made.failing)
            again = {result[:2]: result for result in second_run}
            made.results = [again.get(result[:2], result) for result in made.results]
            made.problem = None if made.is_usable else "none of EvoSuite's tests passes on it"
        return made

    def _search(self, name: str, program: Program, folder: Path, confinement: Confinement) -> str:
        """Returns the end of EvoSuite's output."""
        settings, budget = self._settings, self._settings.search_seconds
        heap = max(settings.memory_mb, 2048)
        later_phases = ("minimization", "assertion", "extra", "write_junit")
        command = [
            str(self._java.java),
            *(*LIGHT_JVM, "-XX:TieredStopAtLevel=1", f"-Xmx{heap}m", "-Dfile.encoding=UTF-8"),
            *("-jar", str(self._jar), "-class", name, "-projectCP", joined(program.classpath)),
            *("-seed", str(settings.seed), f"-Dsearch_budget={budget}", "-Dshow_progress=false"),
            *(f"-D{phase}_timeout={max(budget, 30)}" for phase in later_phases),
            # Plain JUnit 4 tests run on any JDK, and on code that EvoSuite cannot read.
            *("-Dno_runtime_dependency=true", "-Dclient_on_thread=true", "-Djunit_check=false"),
        ]
        readable = [installation(self._java), self._jar, *program.classpath]
        ended = supervise(
            confinement.sandbox.command(command, readable=readable, writable=folder, memory_mb=heap + JVM_MB),
            folder=folder,
            environment=confinement.sandbox.environment(folder),
            seconds=5 * budget + 300,
            output_bytes=64 * 2**20,
            memory_bytes=(heap + JVM_MB) * 2**20,
            given=b"",
        )
        output = f"{ended.output.decode(errors='replace')} {ended.stderr}"
        return ended.limit or " ".join(output.split())[-400:]

    def run_on(
        self,
        suite: GeneratedSuite,
        source: Solution,
        target: Solution,
        scratch: Path,
        confinement: Confinement,
        *,
        may_rename: bool = False,
    ) -> list[Result]:
        """The tests that passed on their source, run on another solution. Empty if that does not compile."""
        toolchain = self._toolchain
        if not suite.is_usable or toolchain.program(target, scratch).compiled.errors:
            return []
        original, program = toolchain.program(source, scratch), toolchain.program(target, scratch)
        sources = _renamed_for(suite.sources, original, program) if may_rename else suite.sources
        tests = java_sources.from_files(sources, program.sources)
        built = toolchain.compile_tests(tests, program, scratch)
        if built.compiled.errors:
            # Built for the source, only the tests that use what is missing fail, and they say what it is.
            tests = java_sources.from_files(suite.sources, original.sources)
            built = toolchain.compile_tests(tests, original, scratch)
        failing = [
            f"{name}#{result.name}"
            for name in tests.junit_classes
            for result in suite.results
            if result.outcome != "passed" and _simple(name) == _simple(result.class_name or "")
        ]
        return toolchain.run(tests, built, program, scratch, confinement, left_out=failing)


def _simple(name: str) -> str:
    return name.rpartition(".")[2]


def _renamed_for(tests: dict[str, str], source: Program, target: Program) -> dict[str, str]:
    """Two authors rarely choose the same package, or the same name for their one class."""
    theirs, ours = (
        {_simple(name) for name, _ in java_sources.classes(p.sources.values())} for p in (source, target)
    )
    renamed = {}
    for file, code in tests.items():
        if package := java_package(code):
            code = code.replace(f"package {package};", "", 1)
            code = re.sub(rf"import {re.escape(package)}\.\w+;", "", code)
        if len(theirs - ours) == len(ours - theirs) == 1:
            code = java_sources.renamed(code, min(theirs - ours), min(ours - theirs))
        renamed[file] = code
    return renamed
