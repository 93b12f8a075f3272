from contextlib import ExitStack
from shlex import quote
from typing import Annotated

import typer

from lintlake.cli import options, run_options
from lintlake.cli.commands.build import build
from lintlake.cli.commands.test import NoSandbox
from lintlake.study.errors import LintlakeError


def _cluster_or_address(given: str | None) -> str | None:
    if given not in (None, "local", "slurm", "pbs", "sge") and ":" not in (given or ""):
        raise typer.BadParameter("give local, slurm, pbs, sge, or an address such as tls://head-node:8786")
    return given


Cluster = Annotated[
    str | None,
    typer.Option(
        "--cluster",
        metavar="ADDRESS",
        callback=_cluster_or_address,
        help="Spread the work over a Dask scheduler's workers. local, slurm, pbs or sge starts them.",
    ),
]


def run(
    study: options.Study,
    subject: run_options.Subjects = None,
    limit: run_options.Limit = None,
    shard: run_options.Shard = None,
    jobs: run_options.Jobs = None,
    cluster: Cluster = None,
    dry_run: run_options.DryRun = False,
    no_reuse: run_options.NoReuse = False,
    no_sandbox: NoSandbox = False,
    db: options.Database = None,
) -> None:
    """Generate, repair, analyse and test what is missing; then build.

    study.toml says which of these stages a study has. A shard does not build: run `lintlake build` once all
    of them have finished.

    \b
    Examples:
      lintlake run my-study --dry-run
      lintlake run my-study --jobs 4
    """
    from lintlake.runners import experiment
    from lintlake.runners.cluster.run_folder import end_abandoned_runs

    if not dry_run:
        end_abandoned_runs(study)
    root = study.resolve() if cluster else study  # workers start in other folders
    workspace = run_options.open_workspace(root, subject, limit, shard, jobs, reuse=not no_reuse)
    if dry_run:
        lines = experiment.plan(workspace)
        run_options.print_work(lines, is_plan=True)
        print(f"Paid calls to come: {sum(work.paid_calls for work in lines):,}")
        return
    rejected = 0
    with ExitStack() as stack:
        stages = None
        if cluster:
            from lintlake.runners.cluster.stages import on_cluster

            stages = stack.enter_context(on_cluster(cluster, workspace, unsandboxed=no_sandbox))
        for work in experiment.perform(workspace, unsandboxed=no_sandbox, stages=stages):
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
