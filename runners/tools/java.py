"""Finds the Java installations on this machine."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lintlake.runners.processes import run
from lintlake.study.errors import LintlakeError

_EXE = ".exe" if sys.platform == "win32" else ""
_WITHIN = ("lib/jvm", "Library/lib/jvm", "Contents/Home", ".", "Library")  # conda's and macOS's layouts
_USUAL_PLACES = ("/usr/lib/jvm", "/Library/Java/JavaVirtualMachines", "~/.sdkman/candidates/java", "~/.jdks")


class Java(NamedTuple):
    home: Path
    version: str

    @property
    def major(self) -> int:
        return int(re.split(r"\D", self.version.removeprefix("1."))[0])

    @property
    def java(self) -> Path:
        return self.home / "bin" / f"java{_EXE}"

    @property
    def javac(self) -> Path:
        return self.home / "bin" / f"javac{_EXE}"


@cache
def java_at(place: Path) -> Java | None:
    """The Java of a home folder, a conda environment or a `java` program."""
    if place.is_file():
        program = place.resolve()
        return _described(program.parents[1]) or _asked(program)
    homes = [place / within for within in _WITHIN]
    return next(filter(None, map(_described, homes)), None) or _asked(place / "bin" / f"java{_EXE}")


def _described(home: Path) -> Java | None:
    try:
        found = re.search(r'^JAVA_VERSION="(\d[^"]*)"', (home / "release").read_text("latin-1"), re.MULTILINE)
    except OSError:
        return None
    return Java(home.resolve(), found[1]) if found and Java(home, "").java.is_file() else None


def _asked(program: Path) -> Java | None:
    """Version managers and macOS put a stand-in on PATH, which only Java itself can see through."""
    try:
        said = run([program, "-XshowSettings:properties", "-version"]).output
    except LintlakeError:
        return None
    home, version = (
        re.search(rf"^ +java\.{key} = (.+?)\s*$", said, re.MULTILINE) for key in ("home", "version")
    )
    if not home or not version:
        return None
    folder = Path(home[1])
    return Java(folder.parent if folder.name == "jre" else folder, version[1])


def javas_in_environment() -> Iterator[Java]:
    places = filter(None, [os.environ.get("JAVA_HOME"), shutil.which("java")])
    return filter(None, (java_at(Path(place)) for place in places))


def javas_in_usual_places() -> Iterator[Java]:
    homes = (home for place in _USUAL_PLACES for home in sorted(Path(place).expanduser().glob("*/")))
    return filter(None, map(java_at, homes))
