"""Finds a tool: the one that study.toml names, else the one that lintlake installed, else the one on PATH."""

import os
import shutil
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from lintlake.runners.tools.cache import installed_folder
from lintlake.runners.tools.catalogue import CATALOGUE
from lintlake.runners.tools.install import by_hand
from lintlake.runners.tools.java import Java, java_at, javas_in_environment, javas_in_usual_places
from lintlake.study.errors import InputError, LintlakeError
from lintlake.study.runner_settings import ToolPlaces
from lintlake.study.settings import SETTINGS_FILE

_PROGRAMS = {"bubblewrap": "bwrap", "gxx": "g++", "typescript": "tsc"}
_PROGRAM_FOLDERS = ("bin", "Scripts", "Library/bin", "node_modules/.bin")  # within an installed package


class MissingToolError(LintlakeError):
    """Its message ends with the command that mends it."""


def _missing(name: str) -> MissingToolError:
    if name not in CATALOGUE:
        return MissingToolError(f"{name} is not installed. Install it, and put it on PATH.")
    package = CATALOGUE[name]
    if not package.jars and not package.is_program:
        return MissingToolError(by_hand(package))
    return MissingToolError(f"{name} is not installed. Run: lintlake tools install {name}")


class Toolbox:
    def __init__(self, places: ToolPlaces | None = None, study: Path = Path()) -> None:
        self._places, self._study = places or ToolPlaces(), study.resolve()

    def named(self, name: str) -> list[str]:
        return list(dict(self._places).get(name, []))

    def _existing(self, name: str, place: str) -> Path:
        path = self._study / Path(place).expanduser()
        if not path.exists():
            raise InputError(
                self._study / SETTINGS_FILE,
                f"tools.{name} names '{place}', which does not exist",
                "Correct the path, or remove that line.",
            )
        return path

    def jars(self, name: str) -> list[Path]:
        """In the catalogue's order."""
        if places := self.named(name):
            return [self._existing(name, place) for place in places]
        if folder := installed_folder(CATALOGUE[name]):
            return [folder / jar.file_name for jar in CATALOGUE[name].jars]
        raise _missing(name)

    def program(self, name: str) -> list[str]:
        """A command, whose first word is a whole path."""
        if words := self.named(name):
            is_bare = Path(words[0]).name == words[0] and not (self._study / words[0]).exists()
            found = shutil.which(words[0]) if is_bare else None
            return [str(Path(found).absolute() if found else self._existing(name, words[0])), *words[1:]]
        prefix = installed_folder(CATALOGUE[name]) if name in CATALOGUE else None
        folders = [
            *(str(prefix / within) for within in _PROGRAM_FOLDERS if prefix),
            os.environ.get("PATH", os.defpath),
            sysconfig.get_path("scripts"),
        ]
        if found := shutil.which(_PROGRAMS.get(name, name), path=os.pathsep.join(folders)):
            return [str(Path(found).absolute())]
        raise _missing(name)

    def java_for(self, name: str) -> Java:
        """A JDK that a tool of the catalogue runs on."""
        return self.java(name, *(CATALOGUE[name].java or (8, None)))

    def java(
        self, purpose: str, oldest: int = 11, newest: int | None = None, near: Path | None = None
    ) -> Java:
        """The first JDK of a fitting version. `near` is an environment that may have brought its own."""
        seen = []
        for java in self._javas(near):
            if oldest <= java.major <= (newest or java.major) and java.javac.is_file():
                return java
            seen.append(f"{java.version}{'' if java.javac.is_file() else ' without javac'} in {java.home}")
        span = (
            f"{oldest}" if newest == oldest else f"{oldest} to {newest}" if newest else f"{oldest} or later"
        )
        remedy = "java8" if newest == 8 else "java" if oldest <= 17 else "checkstyle"
        raise MissingToolError(
            f"{purpose} needs JDK {span}; found {', '.join(dict.fromkeys(seen)) or 'no Java'}. "
            f"Name one as `{'java8' if newest == 8 else 'java'}` under [tools] in study.toml, "
            f"or run: lintlake tools install {remedy}"
        )

    def _javas(self, near: Path | None) -> Iterator[Java]:
        for name in ("java", "java8"):
            for place in self.named(name):
                if not (java := java_at(self._existing(name, place))):
                    raise InputError(
                        self._study / SETTINGS_FILE,
                        f"tools.{name} names '{place}', which is not a Java",
                        "Give the folder that holds bin/java.",
                    )
                yield java
        if near and (java := java_at(near)):
            yield java
        yield from javas_in_environment()
        installed = (installed_folder(CATALOGUE[name]) for name in ("java", "java8", "pmd", "checkstyle"))
        yield from filter(None, map(java_at, filter(None, installed)))
        yield from javas_in_usual_places()
