"""The command line: its commands, and how errors reach the user."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated

import typer

from lintlake.cli import commands
from lintlake.study.errors import LintlakeError, file_trouble

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
# Each module of cli/commands holds the command, or the group of commands, of its own name.
for name in (found.name for found in pkgutil.iter_modules(commands.__path__)):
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

    Start with: lintlake demo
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
