"""The command line: its commands, and how errors reach the user."""

import importlib
import io
import os
import sys
from typing import Annotated, Any, NamedTuple

import typer
from typer.core import TyperGroup

from lintlake.cli import commands
from lintlake.study.errors import LintlakeError, file_trouble


class Activity(NamedTuple):
    """Something that a user does, and the commands for it in the order of their use."""

    title: str
    commands: str
    example: str


ACTIVITIES = (
    Activity("Start a study", "demo init", "init my-study --from HumanEval.jsonl.gz"),
    Activity("Make code and reports", "run generate repair analyze test tools", "run my-study --dry-run"),
    Activity("Build the tables", "build inspect code ingest dbt", "build my-study"),
    Activity("Look at the results", "query sql diff doctor labels", "query my-study smells_overall"),
    Activity("Publish", "report paper export figures bundle verify", "paper my-study"),
    Activity("Check a commit", "compare", "compare . main HEAD"),
)


class _CommandsByActivity(TyperGroup):
    # Typer's releases differ in where the types of these arguments live.
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for activity in ACTIVITIES:
            rows = [
                (name.ljust(width), self.commands[name].get_short_help_str(limit=80))
                for name in activity.commands.split()
            ]
            with formatter.section(activity.title):
                formatter.write_dl([*rows, ("", f"$ lintlake {activity.example}")])


app = typer.Typer(
    cls=_CommandsByActivity,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    epilog="`lintlake COMMAND --help` has a command's options and examples.",
)
# Each module of cli/commands holds the command, or the group of commands, of its own name.
for name in (name for activity in ACTIVITIES for name in activity.commands.split()):
    module = importlib.import_module(f"{commands.__name__}.{name}")
    command = getattr(module, name)
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name)
    else:
        app.command(context_settings=getattr(module, "CONTEXT_SETTINGS", None))(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lintlake {version('lintlake')}")
        raise typer.Exit


@app.callback()
def _lintlake(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A SQL warehouse for evidence about code that machines wrote or repaired.

    A study is a folder of code and of analysers' reports about it. To see one, run: lintlake demo
    """


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="lintlake")
    except LintlakeError as error:
        sys.exit(f"Error: {error}")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"Error: {file_trouble(error)}")
