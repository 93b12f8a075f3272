from typing import Annotated

import typer

from lintlake.cli import options


def build(
    study: options.Study,
    db: options.Database = None,
    skip_bad: options.SkipBad = False,
    force: Annotated[bool, typer.Option("--force", help="Run dbt even if nothing changed.")] = False,
    strict: options.Strict = False,
) -> None:
    """Read a study's files, and compute its tables.

    Only what changed is read again. If the build fails, the warehouse stays as it was. A mistake in the
    study's own models leaves only them stale.

    \b
    Example:
      lintlake build my-study
    """
    from lintlake.cli.printing import short_path
    from lintlake.cli.summaries.build import audit_line, open_warnings, summary
    from lintlake.warehouse.build import build_study
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading

    warehouse = warehouse_path(study, db)
    was_built = build_study(study, warehouse, skip_bad=skip_bad, force=force)
    with reading(warehouse) as connection:
        print(summary(connection))
        n_warnings = open_warnings(connection)
    print(f"\n{audit_line(n_warnings, study)}")
    print(f"{'Built' if was_built else 'Nothing had changed in'} {short_path(warehouse)}")
    if strict and n_warnings:
        raise typer.Exit(1)
