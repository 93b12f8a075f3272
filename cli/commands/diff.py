from typing import Annotated

import typer

from lintlake.cli import options


def diff(
    study: options.Study,
    subject: Annotated[str, typer.Argument(metavar="SUBJECT", help="A repair.")],
    task: Annotated[
        str | None,
        typer.Argument(metavar="[TASK]", help="Show this task whole. Without it, only what changed."),
    ] = None,
    sample: Annotated[int | None, typer.Option(min=0, metavar="N", help="Only this sample.")] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only findings of this rule or tool. Repeatable.")
    ] = None,
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="At most this many files; 0 for all.")] = 20,
    width: Annotated[
        int | None, typer.Option(min=40, metavar="N", help="Columns to fill, if not the terminal's.")
    ] = None,
    db: options.Database = None,
) -> None:
    """Show code before and after a repair, with each finding's fate.

    lintlake diff STUDY generator-b-sorald array-mean
    """
    import sys

    from lintlake.cli.diff_view import make_console, print_file
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts
    from lintlake.warehouse.repaired_files import Selection, file_pairs, parent_of, repaired_file

    console = make_console(width)
    selection = Selection(subject, task, sample, [name.lower() for name in rule or ()])
    with reading_marts(warehouse_path(study, db), allow_stale=True) as connection:
        parent = parent_of(connection, subject)
        pairs = file_pairs(connection, selection)
        for pair in pairs[: limit or None]:
            print_file(
                console, repaired_file(connection, selection, pair), parent, subject, whole=task is not None
            )
    if not pairs:
        print(f"'{subject}' changed no {'such finding' if rule else 'code and no finding'}.", file=sys.stderr)
    elif 0 < limit < len(pairs):
        print(
            f"That is {limit} of {len(pairs):,} files. For more, name a task or use --limit 0.",
            file=sys.stderr,
        )
