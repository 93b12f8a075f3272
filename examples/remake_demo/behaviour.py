"""Compiles and tests the solutions of a folder that holds code/."""

import re
from pathlib import Path

from .toolbox import HERE, Toolbox

VOLATILE = re.compile(
    r"<properties>.*?</properties>\n"
    r"|<system-out>.*?</system-out>\n"  # holds only the launcher's own test ids
    r'| (?:hostname|timestamp|time)="[^"]*"'
    r"|(?<=URLClassLoader) @[0-9a-f]+",  # an object's address, in IllegalAccessError's message
    re.DOTALL,
)


def compile_and_test(tools: Toolbox, folder: Path, reference: Path) -> dict[str, str]:
    """The reports by path: javac's output, and JUnit XML for each solution that compiles."""
    tools.run_java(
        ["-cp", tools.jar("junit"), HERE / "CompileAndTest.java", HERE / "junit", reference], folder
    )
    reports = {"javac.txt": (folder / "javac.txt").read_text(encoding="utf-8")}
    for result in sorted(folder.glob("results/*/TEST-junit-jupiter.xml")):
        reports[f"{result.parent.name}/junit.xml"] = VOLATILE.sub("", result.read_text(encoding="utf-8"))
    return reports
