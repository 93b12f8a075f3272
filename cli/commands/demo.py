from collections.abc import Iterator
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
    folder: Annotated[
        Path | None,
        typer.Argument(
            metavar="[DIR]", help="Where to put it. [default: lintlake-demo, or lintlake-patches-demo]"
        ),
    ] = None,
    patches: Annotated[
        bool, typer.Option("--patches", help="The other example: agents' patches to a repository.")
    ] = False,
    no_build: Annotated[
        bool, typer.Option("--no-build", help="Only write its files, as the tutorials start from them.")
    ] = False,
) -> None:
    """Build an example study, with its tables, figures and report.

    It needs no Java and no network.

    \b
    Examples:
      lintlake demo
      lintlake demo --patches
      lintlake demo example --no-build
    """
    folder = folder or Path("lintlake-patches-demo" if patches else "lintlake-demo")
    _copy_study(folder, "patches" if patches else "study")
    print(f"The study in {folder} is illustrative: its code was written for this demo, by no real subject.\n")
    if no_build:
        print(f"To build it, run: lintlake build {quote(str(folder))}")
        return
    build(folder)
    export(folder)
    figures(folder, formats=[Drawn.PNG])
    print(f"\nAsk more:\n  lintlake query {quote(str(folder))}\n  lintlake sql {quote(str(folder))}\n")
    report(folder)


def _copy_study(folder: Path, name: str) -> None:
    """A second run keeps the user's changes to the demo; any other full folder is refused."""
    marker = folder / ".lintlake" / ("demo" if name == "study" else f"demo-{name}")
    if not marker.exists() and folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(folder, "it already holds other files", "Name a new or empty folder.")
    marker.parent.mkdir(parents=True, exist_ok=True)
    marker.touch()
    for path, content in _shipped_files(name):
        if not (target := folder / path).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)


def _shipped_files(name: str) -> Iterator[tuple[Path, bytes]]:
    """Files that are checked against a hash come in an archive, where no checkout changes their line ends."""
    from importlib.resources import files
    from zipfile import ZipFile

    source = Path(str(files("lintlake.demo"))) / name
    for path in filter(Path.is_file, source.rglob("*")):
        yield path.relative_to(source), path.read_bytes()
    if source.with_suffix(".zip").exists():
        with ZipFile(source.with_suffix(".zip")) as archive:
            for member in archive.namelist():
                yield Path(member), archive.read(member)
