from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options


class Written(StrEnum):
    CSV = "csv"
    PARQUET = "parquet"
    MARKDOWN = "markdown"
    LATEX = "latex"
    XLSX = "xlsx"


def export(
    study: options.Study,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="Marts or saved questions. [default: every mart]"),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="DIR", help="Where to write. [default: STUDY/exports]"),
    ] = None,
    formats: Annotated[
        list[Written] | None,
        typer.Option("--format", "-f", case_sensitive=False, help="Repeat it for several. [default: csv]"),
    ] = None,
    sql: Annotated[
        str | None, typer.Option("--sql", metavar="SQL", help="Export this query's result.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The file name for --sql. [default: result]")
    ] = None,
    param: options.Parameters = None,
    digits: Annotated[
        int | None, typer.Option(min=0, max=15, metavar="N", help="Decimals in Markdown and LaTeX.")
    ] = None,
    verbatim: Annotated[
        bool, typer.Option("--verbatim", help="In CSV, put no ' before text that looks like a formula.")
    ] = False,
    partition_by: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Write Parquet as one folder per value of a column.")
    ] = None,
    finished: Annotated[
        bool, typer.Option("--finished", help="Write the paper's finished tables, all or those named.")
    ] = False,
    db: options.Database = None,
) -> None:
    """Write tables as CSV, Excel, Parquet, Markdown or LaTeX.

    Name marts or saved questions, or give SQL. A manifest says where each file came from.

    \b
    Examples:
      lintlake export my-study smells_overall --finished --format latex
      lintlake export my-study fct_violations --format parquet
    """
    from lintlake.cli.exporting.finished_files import FinishedExport, chosen_finished_tables
    from lintlake.cli.exporting.folder import delivering
    from lintlake.cli.exporting.provenance import study_folder
    from lintlake.cli.exporting.tables import chosen_tables
    from lintlake.cli.exporting.writing import Export
    from lintlake.cli.printing import counted
    from lintlake.cli.saved_queries import SavedQuery
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts

    kinds = list(dict.fromkeys(map(str, formats or [Written.PARQUET if partition_by else Written.CSV])))
    if partition_by and Written.PARQUET not in kinds:
        raise typer.BadParameter(
            "only Parquet is partitioned; add --format parquet", param_hint="--partition-by"
        )
    if name is not None and (sql is None or not name.strip()):
        raise typer.BadParameter("it names the result of --sql, and cannot be blank", param_hint="--name")
    if finished and (sql or param or digits is not None or verbatim or {"parquet", "xlsx"} & {*kinds}):
        raise typer.BadParameter(
            "a finished table is CSV, Markdown or LaTeX, and takes no --sql, --param, --digits or --verbatim",
            param_hint="--finished",
        )
    own = None if sql is None else SavedQuery(name or "result", sql)
    home = study_folder(study)
    folder = out or home / "exports"
    with reading_marts(warehouse_path(study, db)) as connection:
        wanted: Export | FinishedExport
        if finished:
            wanted = FinishedExport(chosen_finished_tables(connection, names or []), kinds)
        else:
            tables = chosen_tables(connection, home, names or [], own, options.parsed_parameters(param))
            wanted = Export(tables, kinds, not names and not own, verbatim, digits, partition_by)
        with delivering(connection, home, folder, wanted.supersedes) as delivery:
            wanted.write(delivery)
    if len(delivery.entries) == 1:
        print(f"Exported {folder / next(iter(delivery.entries))}")
    else:
        print(f"Exported {counted(len(wanted.tables), 'table')} to {folder}")
