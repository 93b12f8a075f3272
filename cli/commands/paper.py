from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options


def paper(
    study: options.Study,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="DIR", help="Where to write. [default: STUDY/exports/paper]"),
    ] = None,
    db: options.Database = None,
) -> None:
    """Write a results section in LaTeX.

    It has tables, figures, macros for the numbers, methods and threats.

    \b
    Example:
      lintlake paper my-study --out results
    """
    from lintlake.cli.exporting.folder import delivering
    from lintlake.cli.exporting.provenance import study_folder
    from lintlake.cli.paper.document import write_paper
    from lintlake.cli.printing import counted
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts

    home = study_folder(study)
    folder = out or home / "exports" / "paper"
    with (
        reading_marts(warehouse_path(study, db)) as connection,
        delivering(connection, home, folder, lambda _, entry: entry.get("kind") == "paper") as delivery,
    ):
        n_tables, n_figures = write_paper(connection, delivery)
    print(
        f"Wrote {folder / 'main.tex'}, with {counted(n_tables, 'table')} and {counted(n_figures, 'figure')}."
    )
    print("To compile it, run `pdflatex main` twice in that folder.")
