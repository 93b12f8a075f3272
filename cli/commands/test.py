from shlex import quote
from typing import Annotated

import typer

from lintlake.cli import options, run_options

NoSandbox = Annotated[
    bool,
    typer.Option(
        "--no-sandbox", help="Where no sandbox can start, run the code anyway. It can then reach your files."
    ),
]


def test(
    study: options.Study,
    subject: run_options.Subjects = None,
    limit: run_options.Limit = None,
    shard: run_options.Shard = None,
    jobs: run_options.Jobs = None,
    dry_run: run_options.DryRun = False,
    no_reuse: run_options.NoReuse = False,
    no_sandbox: NoSandbox = False,
) -> None:
    """Compile every solution, and run its tests in a sandbox.

    Tests come from the tasks file's `test` column, from tests/TASK/, and from EvoSuite.

    \b
    Example:
      lintlake test my-study --subject reference --limit 10
    """
    workspace = run_options.open_workspace(study, subject, limit, shard, jobs, reuse=not no_reuse)
    from lintlake.runners.testing import stage

    work = stage.plan(workspace) if dry_run else stage.perform(workspace, unsandboxed=no_sandbox)
    run_options.print_work(work, is_plan=dry_run)
    if not work:
        print("No solution with code was selected, so there is nothing to test.")
    elif not dry_run:
        print(f"Next: lintlake build {quote(str(study))}")
