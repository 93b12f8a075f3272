"""Finds and starts the Java tools."""

import shutil
import subprocess
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent

SORALD = "se.kth.castor:sorald:0.8.6:jar:jar-with-dependencies"
SONAR_JAVA = "org.sonarsource.java:sonar-java-plugin:7.16.0.30901"
CK = "com.github.mauricioaniche:ck:0.7.0:jar:jar-with-dependencies"
JUNIT = "org.junit.platform:junit-platform-console-standalone:1.10.2"

# A fixed locale keeps messages and decimal points stable; runs this short gain nothing from the full JIT.
JVM_OPTIONS = ("-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8", "-XX:TieredStopAtLevel=1")


class ToolError(Exception):
    """A tool is missing or failed."""


def run(command: Sequence[str | Path], cwd: Path, ok: Collection[int] = (0,)) -> None:
    try:
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise ToolError(f"cannot start {command[0]}: {error.strerror}") from error
    if done.returncode not in ok:
        shown = " ".join(map(str, command))
        raise ToolError(f"{shown} exited with {done.returncode}:\n{(done.stdout + done.stderr)[-2000:]}")


@dataclass(frozen=True)
class Toolbox:
    pmd: Sequence[str]
    checkstyle: Sequence[str]
    java: Sequence[str]
    mvn: Sequence[str]
    cache: Path

    def jar(self, coordinates: str) -> Path:
        _, artifact, version, *rest = coordinates.split(":")
        path = self.cache / ("-".join([artifact, version, *rest[1:]]) + ".jar")
        if not path.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            options = [f"-Dartifact={coordinates}", f"-DoutputDirectory={self.cache}"]
            run([*self.mvn, "--batch-mode", "--quiet", "dependency:copy", *options], self.cache)
        return path

    def run_java(self, arguments: Sequence[str | Path], cwd: Path) -> None:
        run([*self.java, *JVM_OPTIONS, *arguments], cwd)

    def run_sorald(self, arguments: Sequence[str | Path], cwd: Path) -> None:
        # Sorald downloads its analyser by itself unless it finds it here, under the JVM's home folder.
        plugin = self.cache / ".cache" / "sorald" / "sonar-java-plugin.jar"
        if not plugin.exists():
            plugin.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.jar(SONAR_JAVA), plugin)
        self.run_java([f"-Duser.home={self.cache}", "-jar", self.jar(SORALD), *arguments], cwd)
