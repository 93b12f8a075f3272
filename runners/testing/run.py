"""What all checks of one run share: the toolchains, the sandbox and the settings that decide a result."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from lintlake.analysis.languages.registry import language_of
from lintlake.runners.records import is_done
from lintlake.runners.reuse import Twins, reuse_key
from lintlake.runners.testing.c_family import CppToolchain, CToolchain
from lintlake.runners.testing.c_sources import is_header
from lintlake.runners.testing.confinement import Confinement
from lintlake.runners.testing.declared import DeclaredToolchain
from lintlake.runners.testing.evosuite import EvoSuite
from lintlake.runners.testing.java import JavaToolchain
from lintlake.runners.testing.javascript import JavaScriptToolchain
from lintlake.runners.testing.python import PythonToolchain
from lintlake.runners.testing.sandbox import start_sandbox
from lintlake.runners.testing.suites import Suite, read_suites
from lintlake.runners.testing.toolchain import Setting, Toolchain
from lintlake.runners.testing.typescript import TypeScriptToolchain
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace, solution_folder
from lintlake.study.solutions import Solution

T = TypeVar("T", bound=Toolchain)
# A solution with files in several of these languages is tested in the first.
TOOLCHAINS: dict[str, type[Toolchain]] = {
    "java": JavaToolchain,
    "python": PythonToolchain,
    "cpp": CppToolchain,
    "c": CToolchain,
    "typescript": TypeScriptToolchain,
    "javascript": JavaScriptToolchain,
}


def toolchain_for(solution: Solution) -> type[Toolchain] | None:
    return _toolchain_among({language_of(file.name) for file in solution.answer.files})


def _toolchain_among(languages: set[str | None]) -> type[Toolchain] | None:
    return next((kind for language, kind in TOOLCHAINS.items() if language in languages), None)


class TestRun:
    def __init__(self, workspace: Workspace, scratch: Path, *, unsandboxed: bool = False) -> None:
        self.workspace, self.scratch, self._unsandboxed = workspace, scratch, unsandboxed
        self.settings = workspace.settings.test
        self.limits = (self.settings.seconds, self.settings.memory_mb, self.settings.output_mb)
        self.suites, self.stray_tests = read_suites(workspace)
        self._setting = Setting(workspace, self.suites, scratch, lambda: self.confinement)
        self._toolchains: dict[type[Toolchain] | str, Toolchain] = {}  # a declared one by its language
        self.twins = Twins(workspace)

    def toolchain_of(self, solution: Solution) -> Toolchain | None:
        """A command that the study declares wins over our own way."""
        languages = {language_of(file.name) for file in solution.answer.files}
        if all(is_header(file.name) for file in solution.answer.files):  # whose name may fit C or C++
            tests = self.suites.get(solution.key.task_id, Suite()).sources
            named = {language_of(name) for name in tests if not is_header(name)}
            languages |= (named or {self.workspace.settings.language}) & {CppToolchain.language}
        for language in self.settings.commands:
            if language in languages:
                if language not in self._toolchains:
                    self._toolchains[language] = DeclaredToolchain(self._setting, language)
                return self._toolchains[language]
        kind = _toolchain_among(languages)
        return self.toolchain(kind) if kind else None

    def toolchain(self, kind: type[T]) -> T:
        """Each is looked for when it is first needed, so a Python study needs no Java."""
        if kind not in self._toolchains:
            self._toolchains[kind] = kind(self._setting)
        return cast(T, self._toolchains[kind])

    def report(self, solution: Solution, name: str) -> Path:
        subject, task_id, sample = solution.key
        folder = self.workspace.folder(subject) / "reports" / solution_folder(task_id, sample)
        return folder / f"lintlake-{name}"

    def is_done(self, report: Path, solution: Solution, configuration: str) -> bool:
        return is_done(report, solution, configuration, may_be_reused=self.workspace.reuses)

    def reuse_key(self, solution: Solution, toolchain: Toolchain, *context: object) -> str:
        """Stricter than a configuration, which lets a result stand when a tool has had a small update."""
        # Nothing shows whether a declared command, or what it may read, has changed since an earlier run.
        this_run = self.scratch.name if self.settings.readable or not toolchain.version else None
        setting = (
            toolchain.compiler,
            toolchain.version,
            self.settings.model_dump(mode="json"),
            self._unsandboxed,
        )
        return reuse_key(solution, solution.answer.prompt, setting, this_run, context)

    def own_names(self, solution: Solution) -> set[str]:
        """The modules and packages of the task's solutions, as far as this one or its tests name them."""
        task_id = solution.key.task_id
        text = "".join([self.suites[task_id].text, *solution.sources().values()])
        return {name for name in self._names_by_task[task_id] if name in text}

    @cached_property
    def _names_by_task(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = defaultdict(lambda: {"solution"})
        for subject in self.workspace.study.subjects:
            for solution in self.workspace.all_solutions(subject):
                if solution.key.task_id in self.suites:
                    for kind in TOOLCHAINS.values():
                        names[solution.key.task_id] |= kind.importable_names(solution)
        return names

    @cached_property
    def confinement(self) -> Confinement:
        try:
            program = Path(self.workspace.tools.program("bubblewrap")[0])
        except MissingToolError:
            program = None
        return Confinement(start_sandbox(program, may_go_without=self._unsandboxed), self.settings)

    @cached_property
    def evosuite(self) -> EvoSuite:
        return EvoSuite(self.workspace, self.toolchain(JavaToolchain), self.twins)

    def close(self) -> None:
        for toolchain in self._toolchains.values():
            toolchain.close()
