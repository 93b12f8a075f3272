from shlex import quote
from typing import Annotated, Any

import typer

from lintlake.cli import options, run_options
from lintlake.study.errors import InputError


def _text(flag: str, metavar: str, help_text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help_text)


def repair(
    study: options.Study,
    original: Annotated[str | None, _text("--from", "SUBJECT", "Add a repair of this subject.")] = None,
    name: Annotated[str | None, _text("--name", "NAME", "The new subject. [default: SUBJECT-TOOL]")] = None,
    tool: Annotated[str | None, _text("--tool", "sorald", "Repair with Sorald.")] = None,
    command: Annotated[str | None, _text("--command", "TEXT", "Run this in a copy of each solution.")] = None,
    model: Annotated[str | None, _text("--model", "NAME", "Show this model the findings.")] = None,
    provider: Annotated[str | None, _text("--provider", "NAME", "openai, anthropic or gemini.")] = None,
    base_url: Annotated[str | None, _text("--base-url", "URL", "Where the model is served.")] = None,
    rounds: Annotated[int | None, typer.Option(min=1, metavar="N", help="For a model or a command.")] = None,
    rule: Annotated[list[str] | None, _text("--rule", "RULE", "A rule to repair. Repeatable.")] = None,
    subject: run_options.Subjects = None,
    limit: run_options.Limit = None,
    shard: run_options.Shard = None,
    jobs: run_options.Jobs = None,
    dry_run: run_options.DryRun = False,
    no_reuse: run_options.NoReuse = False,
    force: Annotated[bool, typer.Option("--force", help="Repair again what is done already.")] = False,
) -> None:
    """Repair a subject's code with Sorald, a command or a model.

    The result is a new subject: originals are never touched. Alone, it makes the repairs that study.toml
    describes. With --from, it first adds one there.

    \b
    Examples:
      lintlake repair my-study --from gpt --tool sorald
      lintlake repair my-study --from gpt --name tidy --command "ruff format"
    """
    means = _given(
        tool=tool, command=command, model=model and _given(model=model, provider=provider, base_url=base_url)
    )
    if original is None and (means or name or rounds or rule):
        raise typer.BadParameter("say which subject to repair", param_hint="--from")
    if (provider or base_url) and not model:
        raise typer.BadParameter("--provider and --base-url need it", param_hint="--model")
    if original is not None:
        if len(means) != 1 or tool not in (None, "sorald"):
            raise typer.BadParameter("give one of --tool sorald, --command and --model", param_hint="--from")
        if dry_run or subject:
            raise typer.BadParameter(
                "--dry-run and --subject are for the repairs in study.toml", param_hint="--from"
            )
        from lintlake.runners.repair.declaring import declare

        name = name or f"{original}-{tool or model or 'repaired'}"
        entry = _given(repairs=original, target_rules=rule, repair_with=_given(**means, rounds=rounds))
        if declare(study, name, entry):
            print(f"Added the subject {name} to {study / 'study.toml'}")
        subject = [name]
    from lintlake.runners.repair import stage

    workspace = run_options.open_workspace(study, subject, limit, shard, jobs, reuse=not no_reuse)
    if not stage.repairs(workspace):
        raise InputError(
            study / "study.toml",
            "no chosen subject has `repair_with`",
            f"Add one, as with: lintlake repair {quote(str(study))} --from SUBJECT --tool sorald",
        )
    run_options.print_work(
        (stage.plan if dry_run else stage.perform)(workspace, force=force), is_plan=dry_run
    )
    if not dry_run:
        print(f"Next: lintlake analyze {quote(str(study))}")


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
