from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from lintlake.cli import options

_MOST_LISTED = 12


def bundle(
    study: options.Study,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE.zip", help="Where to write. [default: STUDY/bundle.zip]"),
    ] = None,
    keep_paths: Annotated[
        bool, typer.Option("--keep-paths", help="Leave the absolute paths within files as they are.")
    ] = False,
    db: options.Database = None,
) -> None:
    """Pack a study into one ZIP file for a reviewer.

    It holds the inputs, settings, versions and results, without secrets or paths.

    \b
    Example:
      lintlake bundle my-study --out study.zip
    """
    from lintlake.cli.bundling.making import make_bundle
    from lintlake.cli.printing import printable
    from lintlake.warehouse.database import warehouse_path

    target = out / "bundle.zip" if out and out.is_dir() else out or study / "bundle.zip"
    if target.suffix.lower() != ".zip":
        raise typer.BadParameter("a bundle is a ZIP file, so end its name in .zip", param_hint="--out")
    made = make_bundle(study, warehouse_path(study, db), target, keep_paths=keep_paths)
    print(
        f"Wrote {target}: {made.n_inputs:,} input files and {made.n_tables} tables, "
        f"{target.stat().st_size / 1000:,.0f} kB. Rebuilt from it, the numbers are the study's."
    )
    if made.unsteady_tables:
        names = ", ".join(made.unsteady_tables)
        print(printable(f"Left out, since your models gave other rows when built again: {names}"))
    if made.not_removed:
        print("\nNot removed, so look at these before you share it:")
        for line in _not_removed(made.not_removed):
            print(f"  {printable(line)}")
    print(f"\nTo check it: lintlake verify {quote(str(target))}")


def _not_removed(left: dict[str, dict[str, str]]) -> list[str]:
    """Files with the same text share a line. Paths into a home folder come first."""
    files: dict[str, list[str]] = {}
    for name, kinds in left.items():
        for kind, example in kinds.items():
            files.setdefault(f"{kind} ({example})" if example else kind, []).append(name)
    homes = (str(Path.home()), "/home/", "Users")
    lines = [
        f"{names[0]}{f' and {len(names) - 1:,} more' if len(names) > 1 else ''}: {what}"
        for what, names in sorted(files.items(), key=lambda pair: not any(home in pair[0] for home in homes))
    ]
    if len(lines) > _MOST_LISTED:
        return [*lines[:_MOST_LISTED], "and others. `not_removed` in its bundle.json lists every file."]
    return lines
