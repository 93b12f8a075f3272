from typing import Annotated

import typer

from lintlake.cli import options

CONTEXT_SETTINGS = {"ignore_unknown_options": True, "allow_interspersed_args": False}


def dbt(
    study: options.Study,
    arguments: Annotated[list[str], typer.Argument(metavar="ARGS...", help="dbt's own command and flags.")],
    db: options.Database = None,
) -> None:
    """Run dbt on a warehouse, with the study's own models.

    It works in place, where `build` works on a copy.

    \b
    Examples:
      lintlake dbt my-study build
      lintlake dbt my-study docs generate
    """
    from pathlib import Path

    from lintlake.study.settings import read_settings
    from lintlake.warehouse.database import opened, warehouse_path
    from lintlake.warehouse.dbt_project import lay_out_project
    from lintlake.warehouse.dbt_runner import run_dbt
    from lintlake.warehouse.marts import drop_retired_tables, forget_model_tables
    from lintlake.warehouse.own_project import find_own_project
    from lintlake.warehouse.swap import build_lock, work_folder

    if "--db" in arguments[:-1]:  # everything after STUDY arrives here
        position = arguments.index("--db")
        db, arguments = Path(arguments[position + 1]), arguments[:position] + arguments[position + 2 :]
    if arguments[:1] == ["--"]:
        arguments = arguments[1:]
    warehouse = warehouse_path(study, db)
    with opened(warehouse, read_only=True):
        pass
    is_serving = arguments[:2] == ["docs", "serve"]
    with build_lock(warehouse):
        own = find_own_project(study / read_settings(study).models, " ".join(arguments))
        for note in own.notes:
            typer.echo(note, err=True)
        project = lay_out_project(work_folder(warehouse), own.places)
        if {"build", "run", "seed"}.isdisjoint(arguments):
            status = 0 if is_serving else run_dbt(project, warehouse, arguments)
        else:
            with opened(warehouse, read_only=False) as connection:
                forget_model_tables(connection)
            status = run_dbt(project, warehouse, arguments)
            with opened(warehouse, read_only=False) as connection:
                drop_retired_tables(connection)
    raise typer.Exit(run_dbt(project, warehouse, arguments) if is_serving else status)
