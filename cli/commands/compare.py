import os
import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from lintlake.cli import run_options
from lintlake.study.errors import LintlakeError, suggestion

_GATE_FAILED, _NOT_COMPARED = 1, 2
_BUILT_IN = re.compile(r"(category|rulesets)/java/.+|/?(sun|google)_checks\.xml|(java:)?S\d+")


class Form(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    SARIF = "sarif"


def compare(
    repo: Annotated[str, typer.Argument(metavar="REPO", help="A git repository's folder or URL.")],
    base: Annotated[str, typer.Argument(metavar="BASE", help="The revision before the change.")],
    head: Annotated[str, typer.Argument(metavar="HEAD", help="The revision after it.")],
    form: Annotated[
        Form, typer.Option("--format", "-f", case_sensitive=False, help="How to print the result.")
    ] = Form.TEXT,
    fail_on_new: Annotated[
        bool,
        typer.Option(
            "--fail-on-new", help="Exit with 1 if the change broke a file, or added a finding beyond layout."
        ),
    ] = False,
    tool: Annotated[
        list[str] | None,
        typer.Option(
            "--tool",
            "-t",
            metavar="NAME",
            help="An analyser. Repeatable. [default: pmd, cpd, checkstyle, ruff; eslint, cppcheck]",
        ),
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="TOOL=FILE", help="A tool's own rule file, in place of ours. Repeatable."),
    ] = None,
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="RULE", help="Leave out this rule, or TOOL:RULE. Repeatable.")
    ] = None,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Leave out these files or folders. Repeatable.")
    ] = None,
    limit: Annotated[
        int, typer.Option(min=0, metavar="N", help="Rows in each list of text or Markdown; 0 for all.")
    ] = 100,
    jobs: run_options.Jobs = None,
) -> None:
    """Show what a commit introduced and fixed. It needs no study.

    BASE and HEAD are any two revisions. Only the changed files are analysed.

    \b
    Example:
      lintlake compare . main HEAD --fail-on-new
    """
    from lintlake.cli.comparing.for_people import as_markdown, as_text, totals
    from lintlake.cli.comparing.json_document import as_json
    from lintlake.cli.comparing.judged_change import read_change
    from lintlake.cli.comparing.sarif_document import as_sarif
    from lintlake.runners import experiment
    from lintlake.runners.analysers.choice import as_set_up
    from lintlake.runners.files import scratch_folder
    from lintlake.runners.patches.revisions import find_revisions, usual_tools, write_study
    from lintlake.warehouse.build import build_study
    from lintlake.warehouse.database import warehouse_path
    from lintlake.warehouse.querying import reading

    tools = _tools(tool or [])
    rule_sets = _rule_sets(rules or [], tools)
    try:
        revisions = find_revisions(repo, base, head)
        tools = tools or list(dict.fromkeys([*usual_tools(revisions), *rule_sets]))
        with scratch_folder() as study:
            write_study(study, revisions, tools, rule_sets, ignore or [])
            workspace = run_options.open_workspace(study, None, None, None, jobs)
            list(experiment.perform(workspace))
            languages = {name: as_set_up(workspace, name).given_languages for name in tools}
            warehouse = warehouse_path(study, None)
            build_study(study, warehouse)
            with reading(warehouse) as connection:
                change = read_change(connection, revisions.base, revisions.head, languages, exclude or [])
    except LintlakeError as error:  # a CI job must be able to tell this from a failed gate
        print(f"Error: {error}", file=sys.stderr)
        raise typer.Exit(_NOT_COMPARED) from error
    writers = {
        Form.TEXT: lambda: as_text(change, limit or None),
        Form.MARKDOWN: lambda: as_markdown(change, limit or None),
        Form.JSON: lambda: as_json(change),
        Form.SARIF: lambda: as_sarif(change),
    }
    _print(writers[form]())
    if form is not Form.TEXT:  # the document goes to a file, and the job's log should still tell
        print(totals(change), file=sys.stderr)
    if fail_on_new and change.fails_gate:
        raise typer.Exit(_GATE_FAILED)


def _print(document: str) -> None:
    """A reader that stops early, as `head` does, must not open the gate."""
    try:
        print(document, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _tools(given: list[str]) -> list[str]:
    from lintlake.runners.analysers.choice import analyser_name
    from lintlake.study.analysers.registry import describe

    try:
        tools = [analyser_name(name) for name in given]
    except LintlakeError as error:
        raise typer.BadParameter(str(error), param_hint="--tool") from error
    if silent := [name for name in tools if describe(name).kind != "findings"]:
        raise typer.BadParameter(f"{silent[0]} reports no findings to compare", param_hint="--tool")
    return tools


def _rule_sets(given: list[str], tools: list[str]) -> dict[str, list[str] | str]:
    """As `analyze.rules` in study.toml, with whole paths, since the study lies elsewhere."""
    from lintlake.study.analysers.registry import DESCRIPTORS, tool_name
    from lintlake.study.runner_settings import RuleSets

    chosen: dict[str, list[str]] = {}
    usual = [tool.name for tool in DESCRIPTORS if tool.is_default and not tool.needs_project]
    known = [name for name in tools or usual if name in RuleSets.model_fields]
    for name, _, file in (text.partition("=") for text in given):
        if not file:
            raise typer.BadParameter("write it as TOOL=FILE, as in ruff=ruff.toml", param_hint="--rules")
        if tool_name(name) not in known:
            mend = suggestion(name, known) or "Add it with --tool."
            raise typer.BadParameter(
                f"'{name}' is no chosen tool that takes rules. {mend}", param_hint="--rules"
            )
        path = Path(file).expanduser()
        if not path.exists() and not _BUILT_IN.fullmatch(file):
            raise typer.BadParameter(f"there is no file {file}", param_hint="--rules")
        chosen.setdefault(tool_name(name), []).append(str(path.resolve()) if path.exists() else file)
    takes_several = {name for name in chosen if isinstance(getattr(RuleSets(), name), list)}
    if repeated := [name for name, files in chosen.items() if len(files) > 1 and name not in takes_several]:
        raise typer.BadParameter(f"{repeated[0]} takes one rule file", param_hint="--rules")
    return {name: files if name in takes_several else files[0] for name, files in chosen.items()}
