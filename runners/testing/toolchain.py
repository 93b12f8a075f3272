"""What `lintlake test` needs of a language: its compiler, and a way to run tests."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.testing.confinement import Confinement
from lintlake.runners.testing.outcomes import Result
from lintlake.runners.testing.suites import Suite
from lintlake.runners.testing.supervisor import Execution
from lintlake.runners.workspace import Workspace
from lintlake.study.solutions import Solution


class CannotCompileError(Exception):
    """This machine cannot say whether the code compiles. The message is the reason."""


class Setting(NamedTuple):
    """What every toolchain is made from."""

    workspace: Workspace
    suites: Mapping[str, Suite]
    scratch: Path
    confinement: Callable[[], Confinement]  # a plan must not need a sandbox


class Toolchain(ABC):
    """Threads share one. Each solution's checks have a `scratch` folder of their own."""

    compiler: str  # the tool's name in reports
    version: str
    configuration: object  # a result is made again when this changes
    compiles = True
    is_compiler_confined = False  # as it must be where code can make it read files, or run for ever

    def __init__(self, setting: Setting) -> None:
        self._suites, self._scratch, self._confinement = setting.suites, setting.scratch, setting.confinement

    @staticmethod
    @abstractmethod
    def importable_names(solution: Solution) -> set[str]:
        """The modules or packages that a solution brings."""

    def options_for(self, solution: Solution) -> object:
        """What else decides whether this solution compiles. Stored records hold a digest of it."""
        return False

    @abstractmethod
    def compile(self, solution: Solution, scratch: Path) -> tuple[str | None, str]:
        """The first error, and the compiler's report."""

    @abstractmethod
    def test(
        self, solution: Solution, own_names: Collection[str], scratch: Path, confinement: Confinement
    ) -> list[Result]:
        """A failed import of one of `own_names` is the solution's fault. Any other is a missing library."""

    def close(self) -> None:  # noqa: B027
        """Ends any process that it keeps running."""

    def _closes(self, solution: Solution) -> bool:
        suite = self._suites.get(solution.key.task_id)
        return suite is not None and suite.closes_solution

    def _compile_confined(
        self,
        command: Sequence[str],
        folder: Path,
        readable: Iterable[Path],
        variables: Mapping[str, str] | None = None,
    ) -> Execution:
        ended = self._confinement().for_compilers().run_in(folder, command, readable, variables)
        if ended.limit:
            raise CannotCompileError(f"the compiler was stopped ({ended.limit})")
        return ended
