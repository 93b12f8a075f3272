"""Says, for each tool of the catalogue, which one a run would use."""

from collections.abc import Iterator
from pathlib import Path

from lintlake.runners.tools import launchers
from lintlake.runners.tools.cache import pinned_version
from lintlake.runners.tools.catalogue import CATALOGUE, Package
from lintlake.runners.tools.toolbox import Toolbox
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.settings import read_settings


def survey(study: Path) -> Iterator[tuple[str, str, str, str]]:
    """Name, version, purpose, and the place or the mend."""
    if not study.is_dir():
        raise InputError(study, "there is no such study folder", "Check the path.")
    tools = Toolbox(read_settings(study).tools, study)
    for package in CATALOGUE.values():
        try:
            version, place = _found(tools, package)
        except LintlakeError as error:
            yield package.name, "missing", package.purpose, " ".join(str(error).split())
        else:
            yield package.name, version, package.purpose, str(place)


def _found(tools: Toolbox, package: Package) -> tuple[str, Path]:
    name = package.name
    if name in ("java", "java8"):
        java = tools.java(name) if name == "java" else tools.java(name, 8, 8)
        return java.version, java.home
    if name in ("pmd", "checkstyle"):
        launcher = launchers.pmd(tools) if name == "pmd" else launchers.checkstyle(tools)
    elif package.is_program:
        launcher = launchers.from_program(tools, name)
    else:
        launcher = launchers.from_jar(tools, name)
    return pinned_version(launcher.place) or launcher.version, launcher.place
