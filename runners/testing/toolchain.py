"""What `lintlake test` needs of a language: its compiler, and a way to run tests."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from pathlib import Path

from lintlake.runners.testing.confinement import Confinement
from lintlake.runners.testing.outcomes import Result
from lintlake.runners.testing.suites import Suite
from lintlake.runners.workspace import Workspace
from lintlake.study.solutions import Solution


class Toolchain(ABC):
    """Threads share one. Each solution's checks have a `scratch` folder of their own."""

    compiler: str  # the tool's name in reports
    version: str
    configuration: object  # a result is made again when this changes

    def __init__(self, workspace: Workspace, suites: Mapping[str, Suite], scratch: Path) -> None:
        self._suites, self._scratch = suites, scratch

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
