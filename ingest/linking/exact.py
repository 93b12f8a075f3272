"""One subject's solutions, found by their task or by their whole path."""

from collections import defaultdict
from functools import cached_property

from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.solutions import Solution


class SolutionIndex:
    def __init__(self, solutions: list[Solution]) -> None:
        self.solutions = solutions
        self.by_task: dict[str, list[Solution]] = defaultdict(list)
        for solution in solutions:
            self.by_task[solution.key.task_id].append(solution)

    def scope(self, report: StoredReport) -> list[Solution]:
        """The solutions that a report's place allows it to be about."""
        if report.task_id is None:
            return self.solutions
        return [s for s in self.by_task.get(report.task_id, []) if report.sample in (None, s.key.sample)]

    def file_at(self, path: str) -> tuple[Solution, str] | None:
        """The solution and file of a path that ends in the whole of `subjects/NAME/code/...`."""
        _, top, below = path.replace("\\", "/").rpartition("subjects/")
        return self._files.get(top + below)

    @cached_property
    def _files(self) -> dict[str, tuple[Solution, str]]:
        return {
            path: (solution, name)
            for solution in self.solutions
            for name, path in solution.disk_paths.items()
            if path.startswith("subjects/")
        }
