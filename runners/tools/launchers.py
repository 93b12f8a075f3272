"""Turns a found tool into the command that starts it, and asks for its version."""

import os
import re
import struct
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from lintlake.runners.processes import run
from lintlake.runners.tools.cache import pinned_version
from lintlake.runners.tools.catalogue import CATALOGUE
from lintlake.runners.tools.java import Java
from lintlake.runners.tools.toolbox import MissingToolError, Toolbox
from lintlake.study.errors import InputError

# Results must not depend on the locale. Short runs gain nothing from the full JIT or a parallel collector.
JVM_OPTIONS = (
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Xss16m",
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
)


@dataclass(frozen=True)
class Launcher:
    command: tuple[str, ...]
    version: str
    place: Path
    java: Java | None = None  # with `classpath`, where the tool's jars are known
    classpath: str = ""


def java_command(java: Java, *arguments: str | Path) -> tuple[str, ...]:
    return str(java.java), *JVM_OPTIONS, *map(str, arguments)


def pmd(tools: Toolbox) -> Launcher:
    """Started from its jars where they can be found: conda's script works only in an activated shell."""
    words = tools.program("pmd")
    place = Path(words[0]).resolve()
    prefix = place if place.is_dir() else place.parents[1]
    folders = (prefix / within for within in ("libexec/pmd/lib", "lib", "libexec/lib"))
    core = next((jar for folder in folders for jar in sorted(folder.glob("pmd-core-*.jar"))), None)
    if len(words) > 1 or not core:
        return _pmd_7(_asked("pmd", words, r"PMD (\d+\.\d+\S*)"))
    java, classpath = tools.java("pmd", near=prefix), f"{core.parent}{os.sep}*"
    command = java_command(java, "-cp", classpath, "net.sourceforge.pmd.cli.PmdCli")
    return _pmd_7(Launcher(command, core.stem.removeprefix("pmd-core-"), place, java, classpath))


def _pmd_7(launcher: Launcher) -> Launcher:
    if int(launcher.version.partition(".")[0]) < 7:
        raise MissingToolError(
            f"{launcher.place} is PMD {launcher.version}, older than 7. Run: lintlake tools install pmd"
        )
    return launcher


def checkstyle(tools: Toolbox) -> Launcher:
    words = tools.program("checkstyle")
    place = Path(words[0]).resolve()
    prefix = None if place.suffix == ".jar" else place.parents[1]
    jar = prefix / "libexec" / "checkstyle" / "checkstyle.jar" if prefix else place
    if len(words) > 1 or not jar.is_file():
        return _asked("checkstyle", words, r"version:? (\d+\.\d+\S*)")
    needed = _java_needed(jar, "com/puppycrawl/tools/checkstyle/Main.class")
    java = tools.java("checkstyle", needed, near=prefix)
    return Launcher(java_command(java, "-jar", jar), jar_version(jar), place, java, str(jar))


def from_jar(tools: Toolbox, name: str) -> Launcher:
    jars, java = tools.jars(name), tools.java_for(name)
    classpath = os.pathsep.join(map(str, jars))
    return Launcher(java_command(java, "-jar", jars[0]), jar_version(jars[0]), jars[0], java, classpath)


def from_program(tools: Toolbox, name: str) -> Launcher:
    words = tools.program(name)
    # What pip installed for us needs nothing from outside, and takes seconds to state its version.
    if name in CATALOGUE and CATALOGUE[name].wheels and (version := pinned_version(Path(words[0]))):
        return Launcher(tuple(words), version, Path(words[0]))
    return _asked(name, words, r"(\d+\.\d+[^\s)]*)")


def _asked(name: str, words: list[str], pattern: str) -> Launcher:
    place = Path(words[0])
    if sys.platform != "win32" and place.is_file():
        with place.open("rb") as stream:
            start = stream.read(64)
        if not start.startswith(b"#!") and b"\0" not in start:
            words = ["sh", *words]
    done = run([*words, "--version"], variables=CATALOGUE[name].variables if name in CATALOGUE else None)
    if done.status != 0 or not (found := re.search(pattern, done.output)):
        raise MissingToolError(
            f"{place} does not start: {done.complaint}\nRun: lintlake tools install {name}"
        )
    return Launcher(tuple(words), found[1], place)


def _entry(jar: Path, name: str) -> bytes:
    try:
        with zipfile.ZipFile(jar) as archive:
            return archive.read(name) if name in archive.namelist() else b""
    except (zipfile.BadZipFile, OSError) as cause:
        raise InputError(jar, "it is not a jar, or is damaged", "Fetch or install it again.") from cause


def _java_needed(jar: Path, main_class: str) -> int:
    compiled = _entry(jar, main_class)
    if not compiled:
        raise InputError(jar, f"it lacks {main_class}", "Name the tool's complete jar under [tools].")
    return int(struct.unpack_from(">H", compiled, 6)[0]) - 44


def jar_version(jar: Path) -> str:
    manifest = _entry(jar, "META-INF/MANIFEST.MF").decode("latin-1")
    found = re.search(r"-(\d+(?:\.\d+)+)", jar.name) or re.search(r"Implementation-Version: (\S+)", manifest)
    return found[1] if found else "unknown"
