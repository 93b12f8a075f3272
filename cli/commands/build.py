from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options


def build(
    study: options.Study,
    db: options.Database = None,
    skip_bad: options.SkipBad = False,
    force: Annotated[bool, typer.Option("--force", help="Run dbt even if nothing changed.")] = False,
) -> None:
    """Read what changed in a study and build its marts.

    If anything fails, the warehouse stays as it was.
    """
    from lintlake.cli.summary import summary
    from lintlake.warehouse.build import build_study
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading

    warehouse = warehouse_path(study, db)
    was_built = build_study(study, warehouse, skip_bad=skip_bad, force=force)
    with reading(warehouse) as connection:
        print(summary(connection))
    print(f"\n{'Built' if was_built else 'Nothing had changed in'} {_shown(warehouse)}")


def ingest(study: options.Study, db: options.Database = None, skip_bad: options.SkipBad = False) -> None:
    """Read a study into the raw schema, without building the marts."""
    from lintlake.cli.summary import what_was_read
    from lintlake.warehouse.build import ingest_study
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import is_stale, reading

    warehouse = warehouse_path(study, db)
    has_changed = ingest_study(study, warehouse, skip_bad=skip_bad)
    with reading(warehouse) as connection:
        print(what_was_read(connection) + ("" if has_changed else " Nothing had changed."))
        for path, problem in connection.execute(
            "select path, problem from raw.files where problem is not null order by path"
        ).fetchall():
            print(f"Skipped {path}: {problem}.")
        if is_stale(connection):
            print(f"The marts in {_shown(warehouse)} are stale until `lintlake build` or `dbt build`.")


def _shown(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
