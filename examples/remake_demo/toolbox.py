"""Starts the Java tools that `lintlake tools` finds."""

import shutil
import subprocess
from collections.abc import Collection, Sequence
from pathlib import Path

from lintlake.ingest.errors import LintlakeError
from lintlake.runners.tools import launchers
from lintlake.runners.tools.toolbox import Toolbox as Finder

HERE = Path(__file__).resolve().parent


def run(command: Sequence[str | Path], cwd: Path, ok: Collection[int] = (0,)) -> None:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode not in ok:
        shown = " ".join(map(str, command))
        raise LintlakeError(f"{shown} exited with {done.returncode}:\n{(done.stdout + done.stderr)[-2000:]}")


class Toolbox:
    def __init__(self, home: Path) -> None:
        self._finder, self._home = Finder(), home
        self.pmd = launchers.pmd(self._finder).command
        self.checkstyle = launchers.checkstyle(self._finder).command
        # Sorald downloads its analyser by itself unless it finds it here, under the JVM's home folder.
        plugin = home / ".cache" / "sorald" / "sonar-java-plugin.jar"
        plugin.parent.mkdir(parents=True)
        shutil.copyfile(self.jar("sonarjava"), plugin)

    def jar(self, name: str) -> Path:
        return self._finder.jars(name)[0]

    def run_java(self, arguments: Sequence[str | Path], cwd: Path) -> None:
        run(launchers.java_command(self._finder.java_for("sorald"), *arguments), cwd)

    def run_sorald(self, arguments: Sequence[str | Path], cwd: Path) -> None:
        self.run_java([f"-Duser.home={self._home}", "-jar", self.jar("sorald"), *arguments], cwd)
