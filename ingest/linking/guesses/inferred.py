"""Solutions that are known only from a matrix row or, in a subject without code, from its reports."""

from collections import defaultdict
from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.ingest.linking.guesses.placement import place
from lintlake.ingest.linking.paths import Segments, split_path, task_mentions
from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.answers.records import Answer
from lintlake.study.layout import Study
from lintlake.study.names import TaskNames, from_folder, sample_of
from lintlake.study.patches.records import BASE
from lintlake.study.solutions import Gathered, Note, Solution, SolutionKey


def _add(gathered: Gathered, key: SolutionKey, origin: str, path: str | None) -> None:
    if key not in gathered.solutions:
        gathered.solutions[key] = Solution(key, Answer(key.task_id, key.sample, ()), origin, path)


def add_matrix_solutions(
    connection: DuckDBPyConnection, reports: list[StoredReport], gathered: Gathered
) -> None:
    rows = defaultdict(list)
    for report_id, task_id, sample in connection.execute(
        "select report_id, task_id, sample from raw.matrix_rows"
    ).fetchall():
        rows[report_id].append((task_id, sample))
    for report in reports:
        for task_id, sample in rows[report.report_id]:
            _add(gathered, SolutionKey(report.subject, task_id, sample), "matrix", report.file.path)


def add_sourceless_solutions(
    study: Study, reports: list[StoredReport], task_ids: list[str], gathered: Gathered
) -> None:
    sourceless = set(study.subjects) - {key.subject for key in gathered.solutions}
    if study.read_as_patches:
        sourceless.discard(BASE)  # it has solutions only once a patch has been applied
    if not sourceless:
        return
    names = TaskNames([*task_ids, *(key.task_id for key in gathered.solutions)])
    # Originals first, since a repair is taken to have what its original has.
    for subject in sorted(sourceless, key=lambda name: len(study.lineage(name))):
        own = [report for report in reports if report.subject == subject and report.kind == "findings"]
        if not own:
            gathered.notes.append(Note(subject, "it has no code, samples or reports"))
            continue
        for task_id, sample, path in _named_solutions(own, names):
            _add(gathered, SolutionKey(subject, task_id, sample), "report", path)
        settings, also = study.settings.subject(subject), ""
        for covered in settings.covers.values():
            for task_id in task_ids if covered == "all" else covered:
                _add(gathered, SolutionKey(subject, task_id, 0), "report", None)
        if settings.repairs:
            also = f", and those of {settings.repairs}"
            for key in [key for key in gathered.solutions if key.subject == settings.repairs]:
                _add(gathered, key._replace(subject=subject), "report", None)
        gathered.notes.append(
            Note(
                subject,
                f"it has no source, so the evidence is weaker: its solutions are those that its reports "
                f"name{also}; a clean one that no report names is missed, and broken code may look clean",
            )
        )


def _named_solutions(reports: list[StoredReport], names: TaskNames) -> Iterator[tuple[str, int, str]]:
    paths = {report: [split_path(at.path) for at in report.locations if at.path] for report in reports}
    folders = defaultdict(set)
    for path in (path for own in paths.values() for path in own if len(path) > 1):
        folders[path[-1]].add(path[-2])
    # Where file names repeat, as Solution.java does, the folder must be the task.
    is_by_folder = any(len(parents) > 1 for parents in folders.values())
    for report in reports:
        if place(report, names) and report.task_id:
            yield report.task_id, report.sample or 0, report.file.path
            continue
        for path in filter(None, paths[report]):
            task_id, rest = next(task_mentions(path, names), None) or _task_of(path, is_by_folder)
            yield task_id, (sample_of(rest[0]) if rest else None) or 0, report.file.path


def _task_of(path: Segments, is_by_folder: bool) -> tuple[str, Segments]:
    position = len(path) - 1
    if "code" in path[:-1]:
        position = 1 + max(at for at, folder in enumerate(path[:-1]) if folder == "code")
    elif len(path) > 2 and sample_of(path[-2]) is not None:
        position -= 2
    elif is_by_folder and position:
        position -= 1
    name = path[position] if position < len(path) - 1 else path[-1].rpartition(".")[0] or path[-1]
    return from_folder(name), path[position + 1 :]
