"""Joins the pages of a server's export into one run, and notices when some are missing."""

from collections import defaultdict

from duckdb import DuckDBPyConnection

from lintlake.ingest.linking.stored import StoredReport


def join_pages(connection: DuckDBPyConnection, reports: list[StoredReport]) -> None:
    exports: dict[tuple[str, str | None, int | None, int], list[StoredReport]] = defaultdict(list)
    for report in reports:
        report.run_id = report.report_id
        if report.paging_total is not None:
            exports[report.subject, report.task_id, report.sample, report.paging_total].append(report)
    if not exports:
        return
    # Parse errors count once here: the reader keeps each as a closed finding too.
    keys = dict(
        connection.execute(
            """select report_id, list(coalesce(key, report_id || ':' || position)) from raw.findings
               semi join (select report_id from raw.reports where paging_total is not null) using (report_id)
               group by report_id"""
        ).fetchall()
    )
    for (*_, total), pages in exports.items():
        partial = [page for page in pages if len(keys.get(page.report_id, [])) < total]
        issues = len({key for page in pages for key in keys.get(page.report_id, [])})
        for page in partial:
            page.run_id = partial[0].report_id
            if issues < total:
                page.problem = f"the export is short: its pages hold {issues:,} of {total:,} issues"
