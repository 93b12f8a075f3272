"""Reports that were made on other code than a solution has now.

A coverage record shows that by its hashes. Without one, only the warehouse can: when a new lintlake finds
other code in the same answers, it remembers the old code and the reports that lay beside it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from duckdb import DuckDBPyConnection

from lintlake.ingest import store
from lintlake.ingest.inventory import HashedFile
from lintlake.ingest.linking.exact import SolutionIndex
from lintlake.ingest.linking.recorded import recorded_solutions
from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.solutions import Note, Solution, SolutionKey

_MOST_NAMED = 20


def remember_earlier_code(
    connection: DuckDBPyConnection, solutions: Mapping[SolutionKey, Solution], files: list[HashedFile]
) -> None:
    """For a warehouse that another version filled, before its solutions and files are rewritten."""
    hashes = {hashed.sha256 for hashed in files}
    [(upgrade,)] = connection.execute("select coalesce(max(upgrade), 0) + 1 from raw.earlier_code").fetchall()
    changed = []
    for subject, task_id, sample, content_hash, response, sha256 in connection.execute(
        """select solutions.subject, task_id, sample, content_hash, response, files.sha256
           from raw.solutions join raw.files on source_path = path and solutions.subject = files.subject
           where origin = 'record' and response is not null"""
    ).fetchall():
        solution = solutions.get(SolutionKey(subject, task_id, sample))
        if solution is None or solution.origin != "record" or not solution.answer.files:
            continue
        is_same_answer = sha256 in hashes or response == solution.answer.response
        if is_same_answer and content_hash != solution.content_hash:
            changed.append((upgrade, subject, task_id, sample, content_hash))
    if changed:
        store.append(connection, "raw.earlier_code", changed)
        connection.execute(
            "insert into raw.earlier_reports select ?, path, sha256 from raw.files where role = 'report'",
            [upgrade],
        )


def mark_outdated(
    connection: DuckDBPyConnection, reports: list[StoredReport], solutions: Mapping[SolutionKey, Solution]
) -> None:
    changed: dict[tuple[int, str], set[Solution]] = defaultdict(set)
    for upgrade, *key, content_hash in connection.execute("select * from raw.earlier_code").fetchall():
        solution = solutions.get(SolutionKey(*key))
        if solution and solution.origin == "record" and solution.content_hash != content_hash:
            changed[upgrade, solution.key.subject].add(solution)
    upgrades = dict(
        connection.execute(
            "select path, list(upgrade) from raw.earlier_reports semi join raw.files using (path, sha256) "
            "group by path"
        ).fetchall()
    )
    for report in reports:
        # A matrix counts its author's own code.
        if report.kind != "counts" and report.file.path in upgrades:
            report.outdated = set().union(*(changed[n, report.subject] for n in upgrades[report.file.path]))


def outdated_notes(reports: list[StoredReport], solutions: list[Solution]) -> Iterator[Note]:
    indexes = {
        subject: SolutionIndex([solution for solution in solutions if solution.key.subject == subject])
        for subject in {report.subject for report in reports}
    }
    recorded, unrecorded = defaultdict[str, set[Solution]](set), defaultdict[str, set[Solution]](set)
    for report in reports:
        index = indexes[report.subject]
        if report.has_recorded_solutions:
            recorded[report.subject] |= recorded_solutions(report, index)[1]
        elif report.outdated:
            unrecorded[report.subject] |= report.outdated.intersection(index.scope(report))
    for by_subject, cause, mend in (
        (
            recorded,
            "the code has changed",
            "`lintlake run` redoes its own, and `lintlake test` its tests",
        ),
        (
            unrecorded,
            "this lintlake finds other code in the answer",
            "Run your tools on what `lintlake code` writes, and replace the reports; rename one that "
            "comes out the same",
        ),
    ):
        for subject, changed in by_subject.items():
            if names := _names(changed):
                yield Note(subject, f"reports and test results are not used where {cause}: {names}. {mend}")


def _names(solutions: set[Solution]) -> str:
    keys = sorted(solution.key for solution in solutions if solution.answer.files)
    names = [f"{key.task_id} (sample {key.sample})" if key.sample else key.task_id for key in keys]
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
