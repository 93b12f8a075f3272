"""What a report's coverage record says about its solutions and its paths."""

from collections.abc import Iterator

from lintlake.analysis.java_names import declared_types
from lintlake.ingest.linking.exact import SolutionIndex
from lintlake.ingest.linking.paths import Segments, split_path
from lintlake.ingest.linking.stored import NO_SOLUTION, Location, Match, StoredReport
from lintlake.study.coverage_record import CoveredSolution
from lintlake.study.solutions import Solution

OUTDATED = Match(None, problem="is about code that has changed, or that its record lacks")


def recorded_solutions(
    report: StoredReport, index: SolutionIndex
) -> tuple[dict[Solution, CoveredSolution], set[Solution]]:
    """A record's solutions that are as they were, with their entries; and those that changed."""
    current, changed = {}, set()
    for entry in _entries(report):
        for solution in index.by_task.get(entry.task_id, []):
            if solution.key.sample != entry.sample:
                continue
            is_assumed = entry.content_hash is None and solution not in report.outdated
            if is_assumed or entry.content_hash == solution.content_hash:
                current[solution] = entry
            else:
                changed.add(solution)
    return current, changed


def names_folders(report: StoredReport) -> bool:
    """Whether the record says where the tool saw each solution, so that nothing need be inferred."""
    return any(entry.folder for entry in _entries(report))


def match_by_folders(report: StoredReport, index: SolutionIndex) -> dict[int, Match]:
    folders: dict[Segments, Solution | None] = {
        split_path(entry.folder): None for entry in _entries(report) if entry.folder
    }
    for solution, entry in recorded_solutions(report, index)[0].items():
        if entry.folder:
            folders[split_path(entry.folder)] = solution
    return {place.location_id: next(_matches(place, folders), NO_SOLUTION) for place in report.locations}


def _entries(report: StoredReport) -> list[CoveredSolution]:
    return (report.record and report.record.solutions) or []


def _matches(location: Location, folders: dict[Segments, Solution | None]) -> Iterator[Match]:
    path = split_path(location.path or location.project or "")
    for start in range(len(path)):
        for end in range(len(path), start, -1):
            if path[start:end] not in folders:
                continue
            solution, name = folders[path[start:end]], "/".join(path[end:])
            if solution is None:
                yield OUTDATED
            else:
                yield Match(solution, name or _declaring_file(solution, location.type_name or ""))


def _declaring_file(solution: Solution, type_name: str) -> str | None:
    files, name = solution.answer.files, type_name.replace("$", ".").rpartition(".")[2]
    declaring = [file for file in files if any(own == name for _, own in declared_types(file.code))] or files
    return declaring[0].name if len(declaring) == 1 else None
