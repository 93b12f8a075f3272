from typing import Annotated

import typer

from lintlake.cli import options
from lintlake.cli.commands.sql import answer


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
    """List the saved questions, or answer one.

    \b
    Examples:
      lintlake query my-study
      lintlake query my-study smells_by_scenario --param dimension=topic
    """
    from lintlake.cli.printing import print_rows
    from lintlake.cli.saved_queries import LISTING_COLUMNS, listing, saved_query
    from lintlake.warehouse.database import warehouse_path

    if name is None:
        print_rows(LISTING_COLUMNS, listing(study), shown)
    elif show_sql:
        print(saved_query(study, name).sql, end="")
    else:
        saved = saved_query(study, name)
        answer(warehouse_path(study, db), saved.sql, shown, saved.bind(options.parsed_parameters(param)))
