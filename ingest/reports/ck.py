"""CK's class.csv and method.csv. Columns are read by name, since releases add them mid-row."""

from lintlake.ingest.reports import rows
from lintlake.ingest.reports.records import Failure, Measure, Report
from lintlake.study.source import Source
from lintlake.study.tables import Table, cell_at, find_tables, has_columns


def read_csv(source: Source) -> list[Report]:
    return [_report(table) for table in find_tables(source, has_columns("file", "class", "cbo", "wmc"))]


def _report(table: Table) -> Report:
    path, type_name, method = table.require("file"), table.require("class"), table.find("method")
    found, failures, warnings = rows.data_rows(table), [], []
    if found and rows.width_of(found[-1][1]) < rows.width_of(table.header):
        line, cells = found.pop()
        failures.append(
            Failure(cell_at(cells, path) or None, "CK was interrupted while it wrote this file's row")
        )
        warnings.append(f"its last row (line {line}) is cut off, so later files are missing")
    whole = [(line, rows.fitted(table, line, cells)) for line, cells in found]
    columns = rows.metric_columns(table, whole, skip=[path, type_name, method])
    measures = []
    for row in whole:
        package, _, name = rows.required_at(table, row, type_name).rpartition(".")
        values = rows.metrics(table, row, columns, undefined_at_minus_one={"tcc", "lcc"})
        file = rows.required_at(table, row, path)
        measures.append(Measure(file, None, package or None, name, cell_at(row[1], method) or None, values))
    return Report(
        tool="ck",
        format="type-metrics" if method is None else "method-metrics",
        kind="metrics",
        records=len(measures),
        measures=measures,
        failures=failures,
        listed_paths=list(dict.fromkeys(m.path for m in measures if m.path)) if method is None else None,
        warnings=warnings,
    )
