from shlex import quote
from typing import Annotated

import typer

from lintlake.cli import options, run_options
from lintlake.study.errors import LintlakeError

_TOOLS = "Such as pmd, checkstyle, sonarqube, ruff, pylint, eslint, cppcheck, bandit or semgrep. Repeatable."


def analyze(
    study: options.Study,
    tool: Annotated[list[str] | None, typer.Option("--tool", "-t", metavar="NAME", help=_TOOLS)] = None,
    subject: run_options.Subjects = None,
    limit: run_options.Limit = None,
    shard: run_options.Shard = None,
    jobs: run_options.Jobs = None,
    dry_run: run_options.DryRun = False,
    no_reuse: run_options.NoReuse = False,
    force: Annotated[bool, typer.Option("--force", help="Analyse again what is done already.")] = False,
) -> None:
    """Run static analysers on each subject's code.

    Reports go into the subject's reports folder. Solutions that are done are skipped.

    Without --tool: those that study.toml lists; else PMD, CPD and Checkstyle for Java, Ruff and Pylint for
    Python, ESLint for JavaScript and TypeScript, cppcheck for C and C++, and the study's own commands.

    \b
    Example:
      lintlake analyze my-study --tool ruff --tool pylint
    """
    from lintlake.runners import experiment
    from lintlake.runners.analysers.choice import analyser_name
    from lintlake.study.settings import read_settings

    declared = read_settings(study).analyze.commands
    try:
        tools = [analyser_name(name, declared) for name in tool or ()]
    except LintlakeError as error:
        raise typer.BadParameter(str(error), param_hint="--tool") from error
    workspace = run_options.open_workspace(study, subject, limit, shard, jobs, reuse=not no_reuse)
    work = (experiment.plan_analysis if dry_run else experiment.analyse)(workspace, tools, force=force)
    run_options.print_work(work, is_plan=dry_run)
    if any(outcome.status == "not_tried" for outcome in workspace.chosen_patches().values()):
        print(f"Some patches have yet to be applied: lintlake run {quote(str(study))}")
    elif not work:
        print(f"No chosen solution has code that {' or '.join(tools) or 'an analyser'} reads.")
    elif not dry_run:
        print(f"Next: lintlake build {quote(str(study))}")
