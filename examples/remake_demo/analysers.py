"""Runs the static analysers on a folder that holds code/, and strips what depends on the machine or run."""

import json
import os
import re
from pathlib import Path

from lintlake.runners.analysers.checkstyle import DEFAULT_RULES as CHECKSTYLE_RULES
from lintlake.runners.analysers.pmd import DEFAULT_RULES as PMD_RULES

from .toolbox import Toolbox, run

PMD_VIOLATIONS, PMD_FILE_FAILED = 4, 5


def read_relative(report: Path, folder: Path) -> str:
    return report.read_text(encoding="utf-8").replace(f"{folder}{os.sep}", "")


def source_files(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob("code/*/*.java"))


def pmd(tools: Toolbox, folder: Path) -> str:
    report = folder / "pmd.xml"
    options = ["--no-cache", "--no-progress", "--threads", "0", "--format", "xml"]
    run(
        [*tools.pmd, "check", *options, "-R", PMD_RULES, "-r", report, "-d", "code"],
        folder,
        ok=(0, PMD_VIOLATIONS, PMD_FILE_FAILED),
    )
    return re.sub(r' timestamp="[^"]*"', "", read_relative(report, folder), count=1)


def checkstyle(tools: Toolbox, folder: Path) -> str:
    report = folder / "checkstyle.xml"
    # Given a folder, Checkstyle lists files in the disk's order.
    files = source_files(folder)
    # The exit code counts errors, and the only errors are unparsable files.
    run(
        [*tools.checkstyle, "-c", CHECKSTYLE_RULES, "-f", "xml", "-o", report, *files],
        folder,
        ok=range(len(files) + 1),
    )
    return read_relative(report, folder)


def sonar(tools: Toolbox, folder: Path) -> str:
    # Paths come out relative to --source, so "." keeps their code/.
    tools.run_sorald(["mine", "--source", ".", "--stats-output-file", "sonar.json"], folder)
    report = json.loads(read_relative(folder / "sonar.json", folder))
    for timing in ("miningStartTime", "miningEndTime", "totalMiningTime"):
        del report[timing]
    report["minedRules"].sort(key=lambda rule: rule["ruleKey"])
    for rule in report["minedRules"]:
        rule["warningLocations"].sort(
            key=lambda at: (at["filePath"], at["startLine"], at["startColumn"], at["violationSpecifier"])
        )
    return json.dumps(report, indent=1, sort_keys=True) + "\n"


def ck(tools: Toolbox, folder: Path) -> str:
    # One run is enough because no two tasks share a class name. The last argument is a file name prefix.
    tools.run_java(["-jar", tools.jar("ck"), "code", "false", "0", "false", "ck-"], folder)
    header, *rows = read_relative(folder / "ck-class.csv", folder).splitlines()
    return "\n".join([header, *sorted(rows)]) + "\n"
