from shlex import quote

from lintlake.cli import options, run_options
from lintlake.cli.commands.build import build
from lintlake.cli.commands.test import NoSandbox
from lintlake.study.errors import LintlakeError


def run(
    study: options.Study,
    subject: run_options.Subjects = None,
    limit: run_options.Limit = None,
    shard: run_options.Shard = None,
    jobs: run_options.Jobs = None,
    dry_run: run_options.DryRun = False,
    no_reuse: run_options.NoReuse = False,
    no_sandbox: NoSandbox = False,
    db: options.Database = None,
) -> None:
    """Generate, repair, analyse and test whatever study.toml asks for and is missing; then build.

    A shard does not build: run `lintlake build` once all of them have finished.
    """
    from lintlake.runners import experiment

    workspace = run_options.open_workspace(study, subject, limit, shard, jobs, reuse=not no_reuse)
    if dry_run:
        lines = experiment.plan(workspace)
        run_options.print_work(lines, is_plan=True)
        print(f"Paid calls to come: {sum(work.paid_calls for work in lines):,}")
        return
    rejected = 0
    for work in experiment.perform(workspace, unsandboxed=no_sandbox):
        run_options.print_work([work])
        if work.stage == "generate":
            rejected += work.failed
    if workspace.selection.shard[1] > 1:
        print(f"Once every shard has finished: lintlake build {quote(str(study))}")
    else:
        print(flush=True)
        build(study, db)
    if rejected:
        raise LintlakeError(
            f"{rejected:,} samples could not be generated; see above. Run this again for them."
        )
