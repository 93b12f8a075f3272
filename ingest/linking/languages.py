"""Which languages a tool read, in a study that may hold several."""

from collections.abc import Iterable

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.linking.stored import StoredReport
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.solutions import Solution

Languages = frozenset[str | None]


def languages_of(solution: Solution) -> Languages:
    return frozenset(language_of(file.name) for file in solution.answer.files)


class Reach:
    """A tool reads its usual languages, and those in which it reported something in this study."""

    def __init__(self, tool: Descriptor, reports: Iterable[StoredReport], in_study: Languages) -> None:
        self._tool, self._in_study = tool, in_study
        self._shown: set[str | None] = set(tool.languages)
        if not in_study <= self._shown:
            self._shown |= {
                language_of(report.matches[place.location_id].file or place.path or "")
                for report in reports
                for place in report.locations
                if place.has_findings
            }

    def beyond(self, solutions: set[Solution], *, is_declared: bool = False) -> set[Solution]:
        """The solutions that it cannot be taken to have read. A user's word stands in for a finding."""
        if self._in_study <= self._shown:
            return set()
        needs_no_sign = is_declared or self._shown.isdisjoint(self._in_study)
        return {
            solution
            for solution in solutions
            if (languages := languages_of(solution))
            and self._shown.isdisjoint(languages)
            and not (needs_no_sign and self._tool.may_read(languages))
        }
