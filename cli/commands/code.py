from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import options, run_options


def code(
    study: options.Study,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write into.")],
    subject: run_options.Subjects = None,
) -> None:
    """Write the solutions as files, to read or to analyse yourself.

    They go into DIR/SUBJECT/TASK/sample-N/. Run a tool of your own on each subject's folder, and put its
    report in the study.

    \b
    Example:
      lintlake code my-study --out solutions
    """
    from lintlake.cli.printing import printable, short_path
    from lintlake.runners.code_folder import write_code
    from lintlake.runners.workspace import Selection, Workspace

    workspace = Workspace(study, Selection(tuple(subject or ())))
    write_code(workspace, out)
    for name in workspace.subjects:
        n_written = len(workspace.solutions_with_files(name))
        n_without = len(workspace.all_solutions(name)) - n_written
        without = f", {n_without:,} without code" if n_without else ""
        print(f"{printable(name)}: {n_written:,} written{without}")
    print(f"The solutions are in {short_path(out)}")
