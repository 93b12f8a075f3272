from typing import Annotated

import typer

from lintlake.cli import options
from lintlake.cli.commands.sql import answer
from lintlake.study.errors import LintlakeError, suggestion


def query(
    study: options.Study,
    name: Annotated[str | None, typer.Argument(help="A saved question. Without one, all are listed.")] = None,
    shown: options.Format = options.Shown.TABLE,
    param: options.Parameters = None,
    show_sql: Annotated[
        bool, typer.Option("--show-sql", help="Print its SQL instead of running it.")
    ] = False,
    db: options.Database = None,
) -> None:
    """List or run saved questions.

    lintlake query STUDY smells_by_scenario --param dimension=topic
    """
    from lintlake.cli.printing import print_rows
    from lintlake.cli.saved_queries import saved_queries
    from lintlake.warehouse.database import warehouse_path

    saved = saved_queries(study)
    if name is None:
        rows = [(one.name, one.description, ", ".join(one.parameters())) for one in saved.values()]
        print_rows(["name", "description", "parameters"], rows, shown)
    elif name not in saved:
        raise LintlakeError(f"There is no saved question '{name}'. {suggestion(name, saved)}")
    elif show_sql:
        print(saved[name].sql, end="")
    else:
        parameters = saved[name].bind(options.parsed_parameters(param))
        answer(warehouse_path(study, db), saved[name].sql, shown, parameters)
