from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from lintlake.cli.commands.build import build
from lintlake.cli.commands.export import export
from lintlake.cli.commands.figures import Drawn, figures
from lintlake.cli.commands.report import report
from lintlake.study.errors import InputError


def demo(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to put it.")] = Path("lintlake-demo"),
) -> None:
    """Build the example study, with its tables, figures and report. Needs no Java or network."""
    _copy_study(folder)
    print(f"The study in {folder} is illustrative: its code was written for this demo, by no real subject.\n")
    build(folder)
    export(folder)
    figures(folder, formats=[Drawn.PNG])
    print(f"\nAsk more:\n  lintlake query {quote(str(folder))}\n  lintlake sql {quote(str(folder))}\n")
    report(folder)


def _copy_study(folder: Path) -> None:
    """A second run keeps the user's changes to the demo; any other full folder is refused."""
    from importlib.resources import files

    source = Path(str(files("lintlake.demo"))) / "study"
    marker = folder / ".lintlake" / "demo"
    if not marker.exists() and folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(folder, "it already holds other files", "Name a new or empty folder.")
    marker.parent.mkdir(parents=True, exist_ok=True)
    marker.touch()
    for path in source.rglob("*"):
        target = folder / path.relative_to(source)
        if path.is_file() and not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(path.read_bytes())
