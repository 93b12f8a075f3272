"""Small Java programs that call a tool many times in one JVM. Java runs them from source."""

from pathlib import Path

from lintlake.runners.tools.launchers import Launcher, java_command


def driver(launcher: Launcher, name: str, *options: str) -> tuple[str, ...]:
    assert launcher.java is not None
    source = Path(__file__).with_name(f"{name}.java")
    return java_command(launcher.java, *options, "-cp", launcher.classpath, source)
