from typing import Annotated

import typer

from lintlake.cli import options


def diff(
    study: options.Study,
    subject: Annotated[str, typer.Argument(metavar="SUBJECT", help="A repair, or a subject with patches.")],
    task: Annotated[
        str | None,
        typer.Argument(metavar="[TASK]", help="Only this task. A repair's short files are then shown whole."),
    ] = None,
    sample: Annotated[int | None, typer.Option(min=0, metavar="N", help="Only this sample.")] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Only findings of this rule or tool. Repeatable.")
    ] = None,
    whole: Annotated[bool, typer.Option("--whole", help="Show whole files, generated ones too.")] = False,
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="At most this many files; 0 for all.")] = 20,
    width: Annotated[
        int | None, typer.Option(min=40, metavar="N", help="Columns to fill, if not the terminal's.")
    ] = None,
    db: options.Database = None,
) -> None:
    """Show code before and after a repair, with each finding.

    \b
    Example:
      lintlake diff lintlake-demo generator-b-sorald array-mean
    """
    import sys

    from lintlake.cli.diff_view import is_short, make_console, print_file, print_generated, print_patch
    from lintlake.warehouse import repaired_files
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading_marts

    console = make_console(width)
    selection = repaired_files.Selection(subject, task, sample, [name.lower() for name in rule or ()])
    with reading_marts(warehouse_path(study, db), allow_stale=True) as connection:
        parent = repaired_files.parent_of(connection, subject)
        pairs = repaired_files.file_pairs(connection, selection)
        patches = repaired_files.chosen_patches(connection, selection)
        roles = {pair: repaired_files.role_of(pair, patches) for pair in pairs}
        # A patch's build folder must not push its source files past the limit.
        pairs.sort(key=lambda pair: roles[pair] not in (None, "source"))
        if task is not None:
            for patch in patches.values():
                print_patch(console, patch, pairs)
        for pair in pairs[: limit or None]:
            file = repaired_files.repaired_file(connection, selection, pair)
            if roles[pair] == "generated" and not whole:
                print_generated(console, file)
                continue
            is_whole = whole or (task is not None and not patches and is_short(file))
            print_file(console, file, parent, subject, whole=is_whole, role=roles[pair])
    if not pairs and not (task and patches):
        print(f"'{subject}' changed no {'such finding' if rule else 'code and no finding'}.", file=sys.stderr)
    elif 0 < limit < len(pairs):
        advice = "use --limit 0" if task else "name a task or use --limit 0"
        print(f"That is {limit} of {len(pairs):,} files. For more, {advice}.", file=sys.stderr)
