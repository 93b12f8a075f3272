import textwrap
from itertools import groupby
from typing import Any

import typer

from lintlake.cli import options


def doctor(
    study: options.Study,
    strict: options.Strict = False,
    shown: options.Format = options.Shown.TABLE,
    db: options.Database = None,
) -> None:
    """List what a reviewer would question in a built study.

    \b
    Example:
      lintlake doctor my-study --strict
    """
    from lintlake.cli.printing import counted, print_result
    from lintlake.cli.summaries.build import open_warnings
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts

    with reading_marts(warehouse_path(study, db)) as connection:
        n_open = open_warnings(connection)
        result = connection.execute(
            """select check_name, is_accepted, subject, seen, effect, advice
               from study_warnings order by warning_number"""
        )
        if shown is not options.Shown.TABLE:
            print_result(result, shown)
        else:
            _print_warnings(result.fetchall())
            print(
                f'{counted(n_open, "warning")}. To accept a check, put accept = ["NAME"] under [audit].'
                if n_open
                else "No warnings."
            )
    raise typer.Exit(int(strict and n_open > 0))


def _print_warnings(warnings: list[tuple[Any, ...]]) -> None:
    """Warnings that follow each other say a shared effect or advice once."""
    for (name, is_accepted), of_check in groupby(warnings, lambda warning: warning[:2]):
        print(f"{name}{' (accepted)' if is_accepted else ''}")
        for advice, of_advice in groupby(of_check, lambda warning: warning[5]):
            for effect, of_effect in groupby(of_advice, lambda warning: warning[4]):
                for warning in of_effect:
                    _print_part("Seen", warning[3])
                _print_part("Effect", effect)
            _print_part("Do", advice)
        print()


def _print_part(heading: str, text: str) -> None:
    from lintlake.cli.printing import printable

    indent = f"  {heading + ':':<8}"
    wrapper = textwrap.TextWrapper(
        110, indent, " " * len(indent), break_long_words=False, break_on_hyphens=False
    )
    print(wrapper.fill(printable(text)))
