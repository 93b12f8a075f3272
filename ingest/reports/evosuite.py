"""EvoSuite's statistics.csv: a row per run on a class, under whichever columns were asked for."""

from lintlake.ingest.reports import rows
from lintlake.ingest.reports.records import Measure, Report
from lintlake.study.source import Source
from lintlake.study.tables import Table, find_tables, has_columns


def read_csv(source: Source) -> list[Report]:
    return [_report(table) for table in find_tables(source, has_columns("TARGET_CLASS"))]


def _report(table: Table) -> Report:
    target, whole = table.require("TARGET_CLASS"), list(rows.whole_rows(table))
    # These can consist of digits without being numbers.
    labels = [at for at, name in enumerate(table.header) if name.lower().endswith(("bitstring", "_id"))]
    columns = rows.metric_columns(table, whole, skip=[target, *labels])
    measures = []
    for row in whole:
        package, _, name = rows.required_at(table, row, target).rpartition(".")
        measures.append(Measure(None, None, package or None, name, None, rows.metrics(table, row, columns)))
    return Report(
        tool="evosuite", format="statistics", kind="coverage", records=len(measures), measures=measures
    )
