from shlex import quote

import typer

from lintlake.cli import options, run_options
from lintlake.study.errors import InputError


def generate(
    study: options.Study,
    subject: run_options.Subjects = None,
    limit: run_options.Limit = None,
    shard: run_options.Shard = None,
    jobs: run_options.Jobs = None,
    dry_run: run_options.DryRun = False,
) -> None:
    """Ask models to solve the tasks.

    Each model is a [generate.NAME] in study.toml. Responses are kept, so none is paid for twice. --dry-run
    counts the calls to come.

    \b
    Example:
      lintlake generate my-study --limit 5
    """
    workspace = run_options.open_workspace(study, subject, limit, shard, jobs)
    if not workspace.settings.generate.keys() & set(workspace.subjects):
        raise InputError(
            study / "study.toml",
            "it names no model to ask for that subject" if subject else "it names no model to ask",
            'Add a section such as [generate.my-model], with model = "..." and its provider or base_url.',
        )
    from lintlake.runners.generation import stage

    work = stage.plan(workspace) if dry_run else stage.perform(workspace)
    run_options.print_work(work, is_plan=dry_run)
    if any(line.failed for line in work):
        raise typer.Exit(1)
    if not dry_run:
        print(f"Next: lintlake run {quote(str(study))}")
