"""Refuses a report in which a line that was not understood names one of its subject's source files."""

from duckdb import DuckDBPyConnection

from lintlake.ingest.linking.guesses.matching import Matcher
from lintlake.ingest.linking.stored import StoredReport
from lintlake.ingest.reports.unread import MEND, source_paths
from lintlake.study.errors import InputError
from lintlake.study.layout import Study


def refuse_unread_lines(
    connection: DuckDBPyConnection, study: Study, reports: list[StoredReport], matchers: dict[str, Matcher]
) -> list[InputError]:
    """Such a report vouches for nothing. A line about a file that the report gives as failed adds nothing."""
    by_id = {report.report_id: report for report in reports}
    errors = []
    for report_id, lines, failed_places in connection.execute(
        """select report_id, unread_lines,
                  (select list(location_id) from raw.failures where failures.report_id = reports.report_id)
           from raw.reports where len(unread_lines) > 0 order by report_id"""
    ).fetchall():
        report = by_id[report_id]
        matcher = matchers[report.subject]
        failed = {report.matches[place].solution for place in failed_places or ()}
        for line in lines:
            if any(matcher.owners(path, report) - failed for path in source_paths(line)):
                report.problem = f"a line that names a solution's file cannot be read ({line[:200]})"
                errors.append(InputError(study.root / report.file.path, report.problem, MEND))
                break
    return errors
