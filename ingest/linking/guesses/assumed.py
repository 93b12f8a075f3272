"""What is assumed of the solutions that a tool's reports do not list, and when it must not be."""

from duckdb import DuckDBPyConnection

from lintlake.ingest.linking.coverage import Coverage, not_analysed
from lintlake.ingest.linking.guesses.gaps import missing_shard
from lintlake.ingest.linking.recorded import recorded_solutions
from lintlake.ingest.linking.stored import UNMATCHED, StoredReport, rules_by_solution
from lintlake.study.solutions import Solution

Siblings = list[list[StoredReport]]  # for each other subject, the same tool's reports on the whole of it


def cover_by_place(coverage: Coverage, reports: list[StoredReport]) -> None:
    """A report in a task's folder covers that task's samples, except those with a report of their own."""
    with_own = {(report.task_id, report.sample) for report in reports}
    for report in reports:
        scope = {
            solution
            for solution in coverage.index.scope(report)
            if report.sample is not None or (solution.key.task_id, solution.key.sample) not in with_own
        }
        coverage.cover(report, scope - coverage.doubts.keys(), "placed" if len(scope) == 1 else "assumed")


def cover_the_rest(
    coverage: Coverage,
    reports: list[StoredReport],
    siblings: Siblings,
    declared: set[Solution],
    listed_elsewhere: set[Solution] | None,
) -> None:
    """Reports on a whole subject cover all that their tool can read, unless something speaks against it."""
    named = set().union(*(report.named for report in reports))
    rest = set(coverage.index.solutions) - named - declared
    if reason := missing_shard(reports, siblings):
        coverage.doubt(rest, None, reason)
    if listed_elsewhere is not None:
        coverage.doubt(rest - listed_elsewhere, None, "the tool's table of types lacks it")
    if declared:
        coverage.doubt(rest, None, "study.toml's `covers` lacks it")
    coverage.cover(reports[0], rest - coverage.doubts.keys(), "assumed")
    seen = set(coverage.by_report[reports[0]])
    # Without a list of files, each configuration is taken to have seen what the others saw.
    for report in {report.family: report for report in reports}.values():
        coverage.by_report[report] |= named | seen


def doubt_suspects(coverage: Coverage, report: StoredReport) -> None:
    """A finding or a failure that fits no one solution may be the only one of a solution that looks clean."""
    names_only_trouble = report.kind == "findings" and not report.lists_files
    places = [place for place in report.locations if place.has_findings or names_only_trouble]
    matches = [report.matches[place.location_id] for place in places]
    for suspects in {id(match.suspects): match.suspects for match in matches}.values():
        coverage.doubt(set(suspects), None, f"unmatched findings in {report.shape} could be its own")


def weigh_unusable(
    connection: DuckDBPyConnection, coverage: Coverage, report: StoredReport, siblings: Siblings
) -> None:
    """What the report would have covered is unknown."""
    reason = f"{report.shape}: {report.problem}"
    scope = set() if report.is_orphan else set(coverage.index.scope(report))
    if report.has_recorded_solutions:
        scope = set(recorded_solutions(report, coverage.index)[0])
    elif report.task_id is None and not _is_other_configuration(connection, coverage, report, siblings):
        if report.problem == UNMATCHED and coverage.usable and not _is_shard(report, coverage.usable):
            doubt_suspects(coverage, report)
        else:
            coverage.doubt(scope, report, reason)
        return
    coverage.gaps |= dict.fromkeys(scope, not_analysed(report, reason))


def _is_shard(report: StoredReport, others: list[StoredReport]) -> bool:
    return any(report.family == other.family for other in others)


def _is_other_configuration(
    connection: DuckDBPyConnection, coverage: Coverage, bad: StoredReport, siblings: Siblings
) -> bool:
    """Whether an unusable report held other rules for the same code, rather than other code."""
    if not coverage.usable or _is_shard(bad, coverage.usable):
        return False
    if bad.problem == UNMATCHED:
        fired = rules_by_solution(connection, [bad, *coverage.usable])
        theirs = set().union(*(rules for good in coverage.usable for rules in fired[good].values()))
        return bool(set().union(*fired[bad].values()) - theirs)
    for others in siblings:
        if twin := next((other for other in others if other.stem == bad.stem), None):
            return any(twin.named & other.named for other in others if other.stem != twin.stem)
    return bool(bad.named & coverage.best.keys()) or all(
        solution in coverage.best for solution in coverage.index.solutions if solution.answer.files
    )
