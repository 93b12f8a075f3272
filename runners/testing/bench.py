"""What all checks of one run share: the tools, the sandbox and the settings that decide a result."""

import threading
from collections import defaultdict
from functools import cached_property
from pathlib import Path

from lintlake.analysis.languages.registry import language_of
from lintlake.runners.records import digest
from lintlake.runners.testing import java_sources, python_context
from lintlake.runners.testing.confinement import Confinement
from lintlake.runners.testing.evosuite import EvoSuite
from lintlake.runners.testing.java import JavaLab, Program, junit_of_answer, libraries
from lintlake.runners.testing.python import Python
from lintlake.runners.testing.sandbox import start_sandbox
from lintlake.runners.testing.suites import read_suites
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace, solution_folder
from lintlake.study.solutions import Solution


def language_tested(solution: Solution) -> str | None:
    languages = {language_of(file.name) for file in solution.answer.files}
    return next((language for language in ("java", "python") if language in languages), None)


class Bench:
    """Each tool is looked for when it is first needed, so a Python study needs no Java."""

    def __init__(self, workspace: Workspace, scratch: Path, *, unsandboxed: bool = False) -> None:
        self.workspace, self.scratch, self._unsandboxed = workspace, scratch, unsandboxed
        self.settings = workspace.settings.test
        self.limits = (self.settings.seconds, self.settings.memory_mb, self.settings.output_mb)
        self.suites, self.stray_tests = read_suites(workspace)
        self._lab: JavaLab | None = None
        self._lock = threading.Lock()

    def report(self, solution: Solution, name: str) -> Path:
        subject, task_id, sample = solution.key
        return (
            self.workspace.folder(subject) / "reports" / solution_folder(task_id, sample) / f"lintlake-{name}"
        )

    def own_names(self, solution: Solution) -> set[str]:
        """The modules and packages of the task's solutions, as far as this one or its tests name them.

        A solution that lacks one of these is wrong. Any other that is missing is a library, and our trouble.
        """
        task_id = solution.key.task_id
        text = "".join([self.suites[task_id].text, *(code for _, code, _ in solution.answer.files)])
        return {name for name in self._names_by_task[task_id] if name in text}

    def junit_for(self, solution: Solution) -> list[str]:
        """The jars that it is compiled with, by name."""
        return [jar.name for jar in junit_of_answer(self.workspace.tools, solution)]

    @cached_property
    def _names_by_task(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = defaultdict(lambda: {"solution"})
        for subject in self.workspace.study.subjects:
            for solution in self.workspace.all_solutions(subject):
                if solution.key.task_id in self.suites:
                    names[solution.key.task_id] |= python_context.module_names(solution)
                    names[solution.key.task_id] |= java_sources.packages(solution)
        return names

    @cached_property
    def confinement(self) -> Confinement:
        try:
            program = Path(self.workspace.tools.program("bubblewrap")[0])
        except MissingToolError:
            program = None
        return Confinement(start_sandbox(program, may_go_without=self._unsandboxed), self.settings)

    @cached_property
    def python(self) -> Python:
        return Python(self.settings.python, self.workspace.root)

    @cached_property
    def java_version(self) -> str:
        return self.workspace.tools.java("test", oldest=8).version

    @cached_property
    def java_configuration(self) -> str:
        """A cluster's nodes may differ in the JDK's patch level, which changes no verdict."""
        helpers = [self.workspace.file(name, "test.sources") for name in self.settings.sources]
        places = [*helpers, *libraries(self.workspace)]
        files = [path for place in places for path in (place, *sorted(place.rglob("*"))) if path.is_file()]
        major = self.workspace.tools.java("test", oldest=8).major
        return digest(major, self.settings.imports, [digest(path.name, path.read_bytes()) for path in files])

    @cached_property
    def evosuite(self) -> EvoSuite:
        return EvoSuite(self.workspace, self.java_configuration)

    @property
    def lab(self) -> JavaLab:
        with self._lock:
            self._lab = self._lab or JavaLab(self.workspace, self.scratch)
            return self._lab

    def close(self) -> None:
        if self._lab:
            self._lab.compilers.close()


class Visit:
    """One solution's turn on the bench. Its checks share a folder and compile each program once."""

    def __init__(self, bench: Bench, scratch: Path) -> None:
        self.bench, self.scratch = bench, scratch
        self._programs: dict[Solution, Program] = {}

    def program(self, solution: Solution) -> Program:
        if solution not in self._programs:
            suite = self.bench.suites.get(solution.key.task_id)
            self._programs[solution] = self.bench.lab.build(solution, self.scratch, suite=suite)
        return self._programs[solution]
