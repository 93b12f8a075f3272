"""Writes figures, each with its CSV, and lists them in the manifest."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from lintlake.cli.exporting.csv_file import write_rows
from lintlake.cli.exporting.folder import delivering
from lintlake.cli.exporting.tables import marts_read
from lintlake.cli.figures.canvas import Chart
from lintlake.cli.figures.catalogue import Catalogue
from lintlake.cli.outline import outline_of
from lintlake.study.progress import tracked


def save_figures(
    connection: DuckDBPyConnection, study: Path, folder: Path, families: list[str], formats: list[str]
) -> list[Chart]:
    catalogue = Catalogue(connection, outline_of(connection))
    charts = [chart for family in families for chart in catalogue.family(family)]
    # In the usual place they share the tables' manifest, so that a later export retires them too.
    is_usual = folder.resolve() == (study / "exports" / "figures").resolve()
    top, prefix = (study / "exports", "figures/") if is_usual else (folder, "")
    with delivering(
        connection,
        study,
        top,
        lambda _, entry: entry.get("figure") in families and entry["format"] in ("csv", *formats),
    ) as delivery:
        for chart in tracked(charts, "Drawing"):
            entry = {"kind": "figure", "figure": chart.family, "caption": chart.caption, "sql": chart.sql}
            shared = {**entry, "reads": marts_read(chart.sql)}
            table = delivery.add(f"{prefix}{chart.name}.csv", {**shared, "format": "csv"})
            write_rows(table, list(chart.rows[0]), (list(row.values()) for row in chart.rows))
            for kind, content in chart.rendered(formats).items():
                delivery.add(f"{prefix}{chart.name}.{kind}", {**shared, "format": kind}).write_bytes(content)
    return charts
