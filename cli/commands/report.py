from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options


def report(
    study: options.Study,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="Where to write. [default: STUDY/exports/report.html]"
        ),
    ] = None,
    db: options.Database = None,
) -> None:
    """Write the results and the audit as one offline HTML page.

    \b
    Example:
      lintlake report my-study
    """
    from lintlake.cli.exporting.folder import delivering, write_alone
    from lintlake.cli.exporting.provenance import study_folder
    from lintlake.cli.report.page import Report
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts

    home = study_folder(study)
    usual = home / "exports" / "report.html"
    target = out / usual.name if out and (out.is_dir() or not out.suffix) else out or usual
    with reading_marts(warehouse_path(study, db)) as connection:
        page = Report(connection).html().encode()
        if target.resolve() == usual.resolve():
            with delivering(connection, home, usual.parent, lambda *_: False) as delivery:
                delivery.add(usual.name, {"kind": "report"}).write_bytes(page)
        else:
            write_alone(connection, home, target, page)
    print(f"Open the report: {target}")
