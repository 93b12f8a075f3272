from pathlib import Path
from typing import Annotated

import typer

from lintlake.study.errors import LintlakeError, suggestion

tools = typer.Typer(rich_markup_mode=None)

_Study = Annotated[
    Path, typer.Option("--study", metavar="STUDY", help="Also heed the [tools] of this study's study.toml.")
]


@tools.callback(invoke_without_command=True)
def _tools(context: typer.Context, study: _Study = Path()) -> None:
    """List the analysers and other tools here, or install them.

    \b
    Examples:
      lintlake tools
      lintlake tools install ruff pylint
    """
    if context.invoked_subcommand is None:
        _list(study)


@tools.command("list")
def _list(study: _Study = Path()) -> None:
    """Show each tool's version and place.

    \b
    Example:
      lintlake tools list --study my-study
    """
    from lintlake.runners.tools.cache import cache_folder
    from lintlake.runners.tools.survey import survey

    rows = [("tool", "version", "for", "where"), *survey(study)]
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, [*widths, 0], strict=True)))
    print(f"\n`lintlake tools install NAME...` installs pinned versions into {cache_folder()}")


@tools.command("install")
def _install(names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Tools, or `all`.")]) -> None:
    """Install pinned, checksummed versions into your cache.

    Maven, conda (or mamba, or micromamba), pip and npm fetch them, so your mirror settings apply.

    \b
    Example:
      lintlake tools install pmd checkstyle
    """
    import sys

    from lintlake.runners.tools.catalogue import ALIASES, CATALOGUE
    from lintlake.runners.tools.install import install

    wanted = [ALIASES.get(name.lower(), name.lower()) for name in names if name != "all"]
    for name in wanted:
        if name not in CATALOGUE:
            raise typer.BadParameter(f"there is no tool '{name}'. {suggestion(name, CATALOGUE)}")
    if "all" in names:
        unavailable = {"designite", *(["bubblewrap"] if sys.platform != "linux" else [])}
        wanted += [name for name in CATALOGUE if name not in unavailable]
    errors = []
    for name in dict.fromkeys(one for asked in wanted for one in (asked, *CATALOGUE[asked].needs)):
        package = CATALOGUE[name]
        print(f"{name} {package.version} ...", end=" ", flush=True)
        try:
            print("installed" if install(package) else "is there already")
        except LintlakeError as error:
            print("failed")
            errors.append(str(error))
    if errors:
        raise LintlakeError("\n".join(dict.fromkeys(errors)))
