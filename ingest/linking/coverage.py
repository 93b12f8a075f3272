"""Which of a subject's solutions one tool's reports cover, and on what evidence."""

from collections import defaultdict
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.linking.gaps import missing_shard, partly_analysed
from lintlake.ingest.linking.matching import Matcher
from lintlake.ingest.linking.recorded import recorded_solutions
from lintlake.ingest.linking.stored import StoredReport, rules_by_solution
from lintlake.study.analysers.registry import describe
from lintlake.study.solutions import Solution

EVIDENCE = ("record", "declared", "listed", "placed", "named", "assumed")  # strongest first
UNMATCHED = "none of its paths matches a solution"


class Cover(NamedTuple):
    report: StoredReport | None
    evidence: str | None
    status: str = "analysed"
    reason: str | None = None
    was_wrapped: bool = False  # the tool read it inside a class, so it need not parse by itself


class Coverage:
    """Weighs one tool's reports on one subject. `result` has the solutions that they bear on."""

    def __init__(
        self,
        connection: DuckDBPyConnection,
        matcher: Matcher,
        reports: list[StoredReport],
        siblings: list[list[StoredReport]],
    ) -> None:
        self._connection, self._matcher, self._siblings = connection, matcher, siblings
        self._good = [report for report in reports if not report.problem]
        self._bad = [report for report in reports if report.problem]
        self._covers: dict[StoredReport, set[Solution]] = {report: set() for report in self._good}
        self._best: dict[Solution, Cover] = {}
        self._doubts: dict[Solution, Cover] = {}  # these yield to evidence, though not to an assumption
        self._gaps: dict[Solution, Cover] = {}  # these yield to nothing

    def result(
        self, declared: set[Solution], listed_elsewhere: set[Solution] | None
    ) -> dict[Solution, Cover]:
        listing = []
        for report in self._good:
            if report.record and report.record.solutions is not None:
                self._by_record(report)
            elif report.lists_files:
                listing.append(report)
            else:
                self._cover(report, report.named, "named")
            self._doubt_suspects(report)
        self._by_listing(listing)
        unlisting = [
            report
            for report in self._good
            if not report.lists_files and not (report.record and report.record.solutions is not None)
        ]
        for report in self._bad:
            self._weigh_bad(report)
        self._by_place([report for report in unlisting if report.task_id is not None])
        whole = [report for report in unlisting if report.task_id is None and not report.is_orphan]
        for report in whole[:1]:
            self._cover(report, declared, "declared")
        self._assume(whole, declared, listed_elsewhere)
        for solution, reason in partly_analysed(self._connection, self._covers).items():
            self._gaps.setdefault(solution, Cover(None, None, "not_run", reason))
        return self._doubts | self._best | self._gaps

    def _cover(self, report: StoredReport, solutions: set[Solution], evidence: str) -> None:
        self._covers[report] |= solutions
        cover, rank = Cover(report, evidence), EVIDENCE.index(evidence)
        for solution in solutions:
            best = self._best.get(solution)
            if best is None or rank < EVIDENCE.index(best.evidence or ""):
                self._best[solution] = cover

    def _doubt(self, solutions: set[Solution], report: StoredReport | None, reason: str) -> None:
        doubt = Cover(report, None, "failed" if report and report.has_crashed else "not_run", reason)
        for solution in solutions:
            self._doubts.setdefault(solution, doubt)

    def _by_record(self, report: StoredReport) -> None:
        current, changed = recorded_solutions(report, self._matcher)
        self._cover(report, set(current), "record")
        self._doubt(changed, report, "the code changed after the tool ran")
        for solution, entry in current.items():
            if entry.failure:
                self._gaps[solution] = Cover(report, "record", "failed", entry.failure)
            elif entry.wrapped:
                self._best[solution] = Cover(report, "record", was_wrapped=True)

    def _by_listing(self, reports: list[StoredReport]) -> None:
        listed: dict[Solution, set[str | None]] = defaultdict(set)
        for match in (match for report in reports for match in report.matches.values()):
            if match.solution:
                listed[match.solution].add(match.file)
        partial = set()
        for solution, names in listed.items():
            languages = {language_of(name or "") for name in names}
            if any(f.name not in names and language_of(f.name) in languages for f in solution.answer.files):
                partial.add(solution)
        self._doubt(partial, None, "the report lists only some of its files")
        for report in reports:
            self._cover(report, report.named - partial, "listed")

    def _by_place(self, reports: list[StoredReport]) -> None:
        with_own = {(report.task_id, report.sample) for report in reports}
        for report in reports:
            scope = {
                solution
                for solution in self._matcher.scope(report)
                if report.sample is not None or solution.key[1:] not in with_own
            }
            self._cover(report, scope - self._doubts.keys(), "placed" if len(scope) == 1 else "assumed")

    def _doubt_suspects(self, report: StoredReport) -> None:
        """A finding that fits no one solution may be the only finding of one that looks clean."""
        matches = [report.matches[place.location_id] for place in report.locations if place.has_findings]
        for suspects in {id(match.suspects): match.suspects for match in matches}.values():
            self._doubt(set(suspects), None, f"unmatched findings in {report.shape} could be its own")

    def _weigh_bad(self, report: StoredReport) -> None:
        reason = f"{report.shape}: {report.problem}"
        scope = set() if report.is_orphan else set(self._matcher.scope(report))
        if report.record and report.record.solutions is not None:
            scope = set(recorded_solutions(report, self._matcher)[0])
        elif report.task_id is None and not self._is_other_configuration(report):
            is_stray = report.problem == UNMATCHED and all(report.family != g.family for g in self._good)
            if is_stray and self._good:
                self._doubt_suspects(report)
            else:
                self._doubt(scope, report, reason)
            return
        gap = Cover(report, None, "failed" if report.has_crashed else "not_run", reason)
        self._gaps |= dict.fromkeys(scope, gap)

    def _is_other_configuration(self, bad: StoredReport) -> bool:
        """Whether an unusable report held other rules for the same code, rather than other code."""
        if not self._good:
            return False
        if bad.problem == UNMATCHED:
            fired = rules_by_solution(self._connection, [bad, *self._good])
            theirs = set().union(*(rules for good in self._good for rules in fired[good].values()))
            is_shard = any(bad.family == good.family for good in self._good)
            return not is_shard and bool(set().union(*fired[bad].values()) - theirs)
        if any(bad.family == good.family for good in self._good):
            return False
        for others in self._siblings:
            for twin in (other for other in others if other.stem == bad.stem):
                return any(twin.named & other.named for other in others if other.stem != twin.stem)
        return bool(bad.named & self._best.keys()) or all(
            solution in self._best for solution in self._matcher.solutions if solution.answer.files
        )

    def _assume(
        self, reports: list[StoredReport], declared: set[Solution], listed_elsewhere: set[Solution] | None
    ) -> None:
        if not reports:
            return
        named = set().union(*(report.named for report in reports))
        rest = set(self._matcher.solutions) - named - declared
        if reason := missing_shard(reports, self._siblings):
            self._doubt(rest, None, reason)
        if listed_elsewhere is not None:
            self._doubt(rest - listed_elsewhere, None, "the tool's table of types lacks it")
        if declared:
            self._doubt(rest, None, "study.toml's `covers` lacks it")
        tool = describe(reports[0].tool)
        assumed = {s for s in rest - self._doubts.keys() if tool.reads_any(_languages(s))}
        self._cover(reports[0], assumed, "assumed")
        # Without a list of files, each configuration is taken to have seen what the others saw.
        for report in {report.family: report for report in reports}.values():
            self._covers[report] |= named | assumed | declared


def _languages(solution: Solution) -> set[str | None]:
    return {language_of(file.name) for file in solution.answer.files}
