"""Where installed tools are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from lintlake.runners.tools.catalogue import CATALOGUE, Package

CACHE_VARIABLE = "LINTLAKE_TOOLS"


def cache_folder() -> Path:
    chosen = os.environ.get(CACHE_VARIABLE)
    return Path(chosen).expanduser().resolve() if chosen else user_cache_path("lintlake") / "tools"


def package_folder(package: Package) -> Path:
    return cache_folder() / f"{package.name}-{package.version}"


def marker(package: Package) -> Path:
    """Written last, once the checksums are right."""
    return package_folder(package) / "verified"


def installed_folder(package: Package) -> Path | None:
    files = [marker(package), *(package_folder(package) / jar.file_name for jar in package.jars)]
    return package_folder(package) if all(map(Path.is_file, files)) else None


def pinned_version(program: Path) -> str | None:
    """Of a program that lintlake installed. Some builds do not know their own."""
    package = CATALOGUE.get(program.stem)
    return package.version if package and program.is_relative_to(package_folder(package)) else None
