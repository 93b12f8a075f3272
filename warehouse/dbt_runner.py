"""Calls dbt, in a process of its own so that it lets go of the warehouse when it ends."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lintlake.study.errors import LintlakeError
from lintlake.study.progress import progress_bar

# Most of dbt's start-up garbage lives to the end, so collecting it early only costs time.
_DBT = "import gc; gc.set_threshold(200_000, 50, 50); from dbt.cli.main import cli; cli(prog_name='dbt')"
_FAILURES = {"RunResultError", "RunResultFailure", "MainEncounteredError"}
_OUT_OF_MEMORY = "Out of Memory Error"


class DbtError(LintlakeError):
    """A run that failed. `problem` has what dbt said, and where to look."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return f"dbt could not build the marts, so the warehouse is as it was.\n{self.problem}"


def python_command(code: str, arguments: Sequence[str]) -> list[str]:
    """For a process that ends if this one does."""
    watching = f"from lintlake.warehouse.lifetime import end_with; end_with({os.getpid()})"
    return [sys.executable, "-P", "-c", f"{watching}; {code}", *arguments]


def _variables(project: Path, warehouse: Path) -> dict[str, str]:
    return {"LINTLAKE_DB": str(warehouse), "DBT_PROJECT_DIR": str(project), "DBT_PROFILES_DIR": str(project)}


def _environment(variables: dict[str, str]) -> dict[str, str]:
    """The user's own DBT_ settings are meant for their other projects."""
    return {name: value for name, value in os.environ.items() if not name.startswith("DBT_")} | {
        **variables,
        "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
        "PYTHONUTF8": "1",
        "OPENBLAS_NUM_THREADS": "1",  # its idle threads spin, and take the cores from DuckDB's
    }


def run_dbt(project: Path, warehouse: Path, arguments: Sequence[str]) -> int:
    """Run any dbt command with its usual output, and return its exit code."""
    environment = _environment(_variables(project, warehouse))
    return subprocess.run(python_command(_DBT, arguments), env=environment, check=False).returncode


def run_dbt_quietly(title: str, project: Path, warehouse: Path, arguments: Sequence[str]) -> None:
    quiet = ["--log-format", "json", "--no-use-colors", "--log-level-file", "none"]
    command = python_command(_DBT, [*arguments, *quiet])
    run_quietly(title, command, _variables(project, warehouse), project.with_name("dbt.log"))


def run_quietly(title: str, command: list[str], variables: dict[str, str], log: Path) -> None:
    """Shows the progress of a program that writes dbt's JSON log, and raises what went wrong."""
    if problem := _problem(title, command, _environment(variables), log):
        mend = "Raise LINTLAKE_MEMORY, or free memory," if _OUT_OF_MEMORY in problem else "Mend that"
        raise DbtError(f"{_without_tracebacks(problem)}\n{mend} and build again. The log is {log}")


def _problem(title: str, command: list[str], environment: dict[str, str], log: Path) -> str | None:
    problems: list[str] = []
    other_lines: list[str] = []
    with (
        progress_bar(title, 1) as advance,
        log.open("w", encoding="utf-8", buffering=1) as logged,
        subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        try:
            for line in process.stdout or ():
                logged.write(line)
                event = _event(line)
                if event is None:
                    other_lines.append(line.rstrip())
                elif event["info"]["name"] in _FAILURES:
                    problems.append(event["info"]["msg"].strip())
                elif event["info"]["name"].endswith("Result"):
                    advance(1 / (event["data"].get("total") or event["data"].get("num_models") or 1000))
        except BaseException:
            process.kill()
            raise
    if not process.returncode:
        return None
    return "\n".join(problems or other_lines[-1:]) or f"it ended with status {process.returncode}"


def _event(line: str) -> dict[str, Any] | None:
    try:
        event = json.loads(line)
    except ValueError:
        return None
    return event if isinstance(event, dict) and "info" in event else None


def _without_tracebacks(detail: str) -> str:
    """Keeps the exception, which is indented as the traceback's heading is."""
    frames = r"^( *)Traceback \(most recent call last\):\n(?:\1 .*\n)*"
    return re.sub(frames, "", detail, flags=re.MULTILINE).rstrip()
