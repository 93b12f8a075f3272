"""What every means of repair provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from lintlake.runners.workspace import Workspace
from lintlake.study.solutions import Solution


@dataclass(frozen=True)
class Repaired:
    files: Mapping[str, str]
    log: dict[str, object] = field(default_factory=dict)  # kept in the solution's record
    has_crashed: bool = False  # part of the way, leaving these files


@dataclass(frozen=True)
class Unanswered:
    """A request to a model failed, so nothing is known of its repair."""

    reason: str


Outcome = Repaired | Unanswered | str  # or why there is no repaired solution
Save = Callable[[Solution, Outcome], None]


class Repairer(ABC):
    label: str  # the tool and its version, the command or the model
    paid_calls = 0
    is_deterministic = False  # if it is, identical code can share a repair

    def __init__(self, workspace: Workspace, subject: str) -> None:
        self.workspace, self.subject = workspace, subject
        own = workspace.settings.subject(subject)
        assert own.repair_with and own.repairs
        self.settings, self.original, self.target_rules = own.repair_with, own.repairs, own.target_rules

    @abstractmethod
    def options(self) -> list[object]:
        """All that decides the result, besides the code and the label."""

    def context_of(self, solution: Solution) -> object:
        """What else it is given with this solution, or may decide whether the repair counts."""
        return None

    def must_redo(self, original: Solution, record: Mapping[str, object]) -> bool:
        """Whether a repair with this record is unsound, though its code and options are as they were."""
        return False

    @abstractmethod
    def repair(self, solutions: list[Solution], save: Save) -> None:
        """Calls `save` for each solution as soon as it can, from any thread."""
