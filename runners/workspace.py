"""A study as the runners see it: read from its files alone, and narrowed to what this run is about."""

import copy
import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from lintlake.runners.tools.toolbox import Toolbox
from lintlake.study.errors import InputError, LintlakeError, raise_all, suggestion
from lintlake.study.layout import find_study
from lintlake.study.names import from_folder, to_folder
from lintlake.study.patches.finding import find_patches
from lintlake.study.patches.records import Applied, Patch
from lintlake.study.patches.solutions import ORIGINS, add_patch_solutions
from lintlake.study.scenarios import study_tasks
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.solutions import Solution, gather_solutions

T = TypeVar("T")


class Share(NamedTuple):
    """What a cluster's worker takes on at once: the tasks whose ids sort from `start` to before `end`."""

    start: str
    end: str | None

    def holds(self, task_id: str) -> bool:
        return self.start <= task_id and (self.end is None or task_id < self.end)


@dataclass(frozen=True)
class Selection:
    subjects: tuple[str, ...] = ()  # all, if empty
    limit: int | None = None  # the study's first tasks
    shard: tuple[int, int] = (1, 1)  # K of N
    jobs: int = 1
    reuse: bool = True  # whether identical code may share a result
    share: Share | None = None  # a stage then leaves verdicts on the whole run to its caller

    def is_in_shard(self, task_id: str) -> bool:
        """By the id alone, so that one shard does every stage of a task, whatever else the study holds."""
        if self.share and not self.share.holds(task_id):
            return False
        number = int.from_bytes(hashlib.sha256(task_id.encode()).digest()[:8])
        return number % self.shard[1] == self.shard[0] - 1


@dataclass(frozen=True)
class Work:
    """One line of a plan, or of what a stage did. Counts are of solutions."""

    stage: str  # generate, repair, analyze or test
    subject: str
    what: str  # the tool or the model
    done: int = 0  # before this run
    new: int = 0  # to do, in a plan; else done by this run
    failed: int = 0  # of those, the ones on which the tool gave no result
    paid_calls: int = 0
    notes: tuple[str, ...] = ()
    reused: int = 0  # of the new ones, those that took the result of identical code


class Workspace:
    """A snapshot. A stage that adds solutions is followed by `reloaded()`."""

    def __init__(self, root: Path, selection: Selection | None = None) -> None:
        self.selection = selection or Selection()
        study = find_study(root)
        found = find_patches(study, study_tasks(study))
        self.study, self.tasks = found.study, found.tasks
        self.root, self.settings = root.resolve(), self.study.settings
        self.reuses = self.selection.reuse and self.settings.reuse
        self.tools = Toolbox(self.settings.tools, self.root)
        gathered = gather_solutions(self.study, self.tasks)
        raise_all(gathered.errors)
        self.patches = add_patch_solutions(found, gathered)
        self._solutions: dict[str, list[Solution]] = defaultdict(list)
        for key in sorted(gathered.solutions):
            self._solutions[key.subject].append(gathered.solutions[key])
        known = sorted({*self.study.subjects, *self.settings.planned_subjects})
        for name in self.selection.subjects:
            if name not in known:
                raise LintlakeError(f"The study has no subject '{name}'. {suggestion(name, known)}")
        self.subjects = [name for name in known if self._is_chosen(name)]
        self._kept: dict[Hashable, Any] = {}

    def reloaded(self) -> "Workspace":
        return Workspace(self.study.root, self.selection)

    def narrowed(self, share: Share) -> "Workspace":
        """The same snapshot, for one thread of a worker. No file is read again."""
        part = copy.copy(self)
        part.selection = replace(self.selection, share=share, jobs=1)
        part.task_ids = list(filter(share.holds, self.task_ids))
        return part

    def kept(self, name: Hashable, make: Callable[[], T]) -> T:
        """What is slow to make, and serves all shares of this snapshot alike."""
        if not self.selection.share:
            return make()
        if name not in self._kept:
            self._kept.setdefault(name, make())  # another thread may have been quicker
        return cast(T, self._kept[name])

    def _is_chosen(self, subject: str) -> bool:
        named = self.selection.subjects
        return subject in named if named else subject not in self.settings.exclude.subjects

    @cached_property
    def task_ids(self) -> list[str]:
        """The chosen tasks. For a limit, those that have a solution come first, in the tasks file's order."""
        solved = {solution.key.task_id for own in self._solutions.values() for solution in own}
        every = dict.fromkeys([*(task.task_id for task in self.tasks), *sorted(solved)])
        first = sorted(every, key=lambda task_id: task_id not in solved)[: self.selection.limit]
        return list(filter(self.selection.is_in_shard, first))

    def all_solutions(self, subject: str) -> list[Solution]:
        """Whatever the selection, and with those that have no code."""
        return self._solutions.get(subject, [])

    def solutions(self, subject: str) -> list[Solution]:
        """A subject's solutions that are whole programs, for the chosen tasks."""
        return [solution for solution in self.solutions_with_files(subject) if solution.origin not in ORIGINS]

    def solutions_with_files(self, subject: str) -> list[Solution]:
        """For the chosen tasks. A patch has the files that it changed."""
        chosen = set(self.task_ids)
        return [s for s in self.all_solutions(subject) if s.key.task_id in chosen and s.answer.files]

    def chosen_patches(self) -> dict[Patch, Applied]:
        chosen = set(self.task_ids)
        return {
            p: one for p, one in self.patches.items() if p.task_id in chosen and p.subject in self.subjects
        }

    def folder(self, subject: str) -> Path:
        """subjects/NAME, however the user spelt it."""
        return self._folders.get(subject) or self.root / "subjects" / to_folder(subject)

    @cached_property
    def _folders(self) -> dict[str, Path]:
        return {from_folder(path.name): path for path in self.root.glob("subjects/*") if path.is_dir()}

    def file(self, name: str, key: str) -> Path:
        """A file or folder that study.toml names under `key`."""
        path = self.root / Path(name).expanduser()
        if not path.exists():
            raise InputError(
                self.root / SETTINGS_FILE,
                f"{key} names '{name}', which does not exist",
                "Paths start at the study folder; correct it.",
            )
        return path


def solution_folder(task_id: str, sample: int) -> str:
    """A solution's place under code/ or reports/."""
    return f"{to_folder(task_id)}/sample-{sample}"
