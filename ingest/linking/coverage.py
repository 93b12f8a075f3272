"""Which of a subject's solutions one tool's reports cover, and on what evidence."""

from collections import defaultdict
from typing import NamedTuple

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.linking.exact import SolutionIndex
from lintlake.ingest.linking.languages import Reach
from lintlake.ingest.linking.recorded import recorded_solutions
from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.solutions import Solution

EVIDENCE = ("record", "declared", "listed", "placed", "named", "assumed")  # strongest first
_CHANGED = "the code changed after the tool ran"


class Cover(NamedTuple):
    report: StoredReport | None
    evidence: str | None
    status: str = "analysed"
    reason: str | None = None
    was_wrapped: bool = False  # the tool read it inside a class, so it need not parse by itself


def not_analysed(report: StoredReport | None, reason: str) -> Cover:
    return Cover(report, None, "failed" if report and report.has_crashed else "not_run", reason)


class Coverage:
    """Gathers the evidence of one tool's reports on one subject."""

    def __init__(self, index: SolutionIndex, reports: list[StoredReport], reach: Reach) -> None:
        self.index, self._reach = index, reach
        self.usable = [report for report in reports if not report.problem]
        self.by_report: dict[StoredReport, set[Solution]] = {report: set() for report in self.usable}
        self.best: dict[Solution, Cover] = {}
        self.doubts: dict[Solution, Cover] = {}  # these yield to evidence, though not to an assumption
        self.gaps: dict[Solution, Cover] = {}  # these yield to nothing
        for report in self.usable:
            if report.outdated and not report.has_recorded_solutions:
                self.doubt(report.outdated.intersection(index.scope(report)), report, _CHANGED)

    def result(self) -> dict[Solution, Cover]:
        return self.doubts | self.best | self.gaps

    def cover(self, report: StoredReport, solutions: set[Solution], evidence: str) -> None:
        if not report.has_recorded_solutions:
            solutions = solutions - report.outdated
        if evidence not in ("record", "named"):
            beyond = self._reach.beyond(solutions, is_declared=evidence == "declared")
            self.doubt(beyond, None, "nothing shows that the tool read its language")
            solutions = solutions - beyond
        self.by_report[report] |= solutions
        cover, rank = Cover(report, evidence), EVIDENCE.index(evidence)
        for solution in solutions:
            best = self.best.get(solution)
            if best is None or rank < EVIDENCE.index(best.evidence or ""):
                self.best[solution] = cover

    def doubt(self, solutions: set[Solution], report: StoredReport | None, reason: str) -> None:
        doubt = not_analysed(report, reason)
        for solution in solutions:
            self.doubts.setdefault(solution, doubt)

    def add_record(self, report: StoredReport) -> None:
        current, changed = recorded_solutions(report, self.index)
        self.cover(report, set(current), "record")
        self.doubt(changed, report, _CHANGED)
        for solution, entry in current.items():
            if entry.failure:
                self.gaps[solution] = Cover(report, "record", "failed", entry.failure)
            elif entry.wrapped:
                self.best[solution] = Cover(report, "record", was_wrapped=True)

    def add_file_lists(self, reports: list[StoredReport]) -> None:
        listed: dict[Solution, set[str | None]] = defaultdict(set)
        for match in (match for report in reports for match in report.matches.values()):
            if match.solution:
                listed[match.solution].add(match.file)
        partial = set()
        for solution, names in listed.items():
            languages = {language_of(name or "") for name in names}
            if any(f.name not in names and language_of(f.name) in languages for f in solution.answer.files):
                partial.add(solution)
        self.doubt(partial, None, "the report lists only some of its files")
        for report in reports:
            self.cover(report, report.named - partial, "listed")
