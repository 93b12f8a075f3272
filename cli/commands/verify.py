from pathlib import Path
from typing import Annotated

import typer


def verify(
    bundle: Annotated[Path, typer.Argument(metavar="FILE.zip", help="What `lintlake bundle` wrote.")],
    run_models: Annotated[
        bool,
        typer.Option(
            "--run-models", help="Also run the bundle's own dbt models and macros, which can run any code."
        ),
    ] = False,
) -> None:
    """Rebuild a bundle, and say which of its numbers agree.

    It works in a scratch folder, runs nothing from the bundle, and exits with 1 if a number or a file
    differs.

    \b
    Example:
      lintlake verify study.zip
    """
    from textwrap import fill

    from lintlake.cli.bundling.results import listed
    from lintlake.cli.bundling.verifying import verify_bundle
    from lintlake.cli.printing import printable

    def section(heading: str, lines: list[str]) -> None:
        if lines:
            print(heading, *(f"  {printable(line)}" for line in lines), "", sep="\n")

    def names(tables: list[str]) -> list[str]:
        return fill(", ".join(tables), 108).splitlines()

    found = verify_bundle(bundle, run_models=run_models)
    section("These tables agree:", names([result.name for result in found.agreeing if result.n_rows]))
    section("Not checked, since the bundle's own models run only with --run-models:", names(found.not_run))
    section("Not checked, since only this lintlake makes them:", names(found.not_bundled))
    section("Versions differ:", found.version_differences)
    section("Files differ from the bundle's checksums:", found.changed_files)
    if found.disagreements:
        print(f"These differ:\n{listed(found.disagreements)}\n")
    n_tables, n_rows = len(found.agreeing), sum(result.n_rows for result in found.agreeing)
    if not found.has_passed:
        print(
            f"Not verified. Tables that differ: {len(found.disagreements)}; that agree: {n_tables}. "
            f"Files that differ: {len(found.changed_files)}."
        )
        raise typer.Exit(1)
    print(f"Verified: all {n_rows:,} rows of {n_tables} tables agree.")
    print("The analysers and tests were not run again: their reports are taken as they are.")
