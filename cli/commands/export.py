from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options


def export(
    study: options.Study,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. [default: STUDY/exports]")
    ] = None,
    db: options.Database = None,
) -> None:
    """Write each mart as a CSV file."""
    from lintlake.ingest.errors import LintlakeError
    from lintlake.warehouse.database import quoted, warehouse_path
    from lintlake.warehouse.querying import STALE, is_stale, mart_names, reading

    folder = out or study / "exports"
    with reading(warehouse_path(study, db)) as connection:
        if is_stale(connection):
            raise LintlakeError(STALE)
        folder.mkdir(parents=True, exist_ok=True)
        names = mart_names(connection)
        for name in names:
            connection.sql(f"select * from {quoted(name)} order by all").write_csv(
                str(folder / f"{name}.csv")
            )
    print(f"Exported {len(names)} tables to {folder}")
