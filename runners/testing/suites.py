"""The tests that a study gives for each task: in a column of its tasks file, or in tests/TASK/."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from lintlake.analysis.languages.registry import language_of
from lintlake.runners.records import digest
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import InputError, LintlakeError, suggestion
from lintlake.study.names import TaskNames, from_folder
from lintlake.study.patterns import walk
from lintlake.study.source import Source
from lintlake.study.tasks import Task


class OutputCase(NamedTuple):
    name: str
    given: str
    expected: str


@dataclass
class Suite:
    inline: str | None = None  # as benchmarks have it: written to follow the solution in one file
    entry_point: str | None = None
    sources: dict[str, str] = field(default_factory=dict)
    data: dict[str, bytes] = field(default_factory=dict)
    cases: list[OutputCase] = field(default_factory=list)

    @property
    def digest(self) -> str:
        return digest(vars(self))

    @property
    def closes_solution(self) -> bool:
        """MultiPL-E's tests begin with the brace that ends the solution's method."""
        return (self.inline or "").lstrip().startswith("}")

    @property
    def text(self) -> str:
        return "\n".join([self.inline or "", *self.sources.values()])


def read_suites(workspace: Workspace) -> tuple[dict[str, Suite], list[str]]:
    """The suites by task, and the entries of the tests folder that are named after no task."""
    settings, suites = workspace.settings.test, defaultdict[str, Suite](Suite)
    column = settings.column.lower()
    columns = {name for task in workspace.tasks for name in (*task.texts, *task.values)}
    if "column" in settings.model_fields_set and column not in columns:
        raise LintlakeError(f"The tasks have no column '{column}' with tests. {suggestion(column, columns)}")
    for task in workspace.tasks:
        inline = task.texts.get(column) or ";".join(task.values.get(column, ())) or task.texts.get("tests")
        if inline or "test_cases" in task.texts:
            suites[task.task_id] = Suite(inline and _as_program(inline), cases=_cases(task))
    strays = _add_folder(workspace, suites)
    for task in workspace.tasks:
        suites[task.task_id].entry_point = task.texts.get("entry_point")
    return {task: s for task, s in suites.items() if s.inline or s.sources or s.cases}, strays


def _as_program(test: str) -> str:
    """MBPP and its kin give a list of statements."""
    try:
        return "\n".join(json.loads(test)) if test.startswith("[") else test
    except (ValueError, TypeError):
        return test


def _cases(task: Task) -> list[OutputCase]:
    try:
        listed = enumerate(json.loads(task.texts.get("test_cases", "[]")))
        # Adding "" raises a TypeError for what is not text.
        return [OutputCase(f"case{at}", case["input"] + "", case["output"] + "") for at, case in listed]
    except (ValueError, KeyError, TypeError) as cause:
        raise LintlakeError(
            f"The test_cases of task '{task.task_id}' cannot be read. Write them as "
            '[{"input": "1 2", "output": "3"}], or rename the column.'
        ) from cause


def _add_folder(workspace: Workspace, suites: defaultdict[str, Suite]) -> list[str]:
    settings = workspace.settings.test
    is_named = "folder" in settings.model_fields_set
    folder = workspace.file(settings.folder, "test.folder") if is_named else workspace.root / settings.folder
    solved = (s.key.task_id for name in workspace.study.subjects for s in workspace.all_solutions(name))
    names, strays = TaskNames([*(task.task_id for task in workspace.tasks), *solved]), set()
    for path in sorted(walk(folder, "")) if folder.is_dir() else ():
        top, _, within = path.partition("/")
        task_id = names.find(from_folder(top if within else top.rpartition(".")[0]))
        file, name = folder / path, within or top
        if task_id is None:
            strays.add(top)
        elif language_of(name):
            # tests/queue.py is named after its task, and must not hide Python's own module.
            suites[task_id].sources[within or f"test_{top}"] = Source(file).text
        elif file.suffix == ".out":
            given = Source(file.with_suffix(".in")).text if file.with_suffix(".in").exists() else ""
            suites[task_id].cases.append(OutputCase(name.removesuffix(".out"), given, Source(file).text))
        elif file.suffix != ".in":
            suites[task_id].data[name] = file.read_bytes()
        elif not file.with_suffix(".out").exists():
            raise InputError(file, "this input has no expected output", f"Add {file.stem}.out beside it.")
    return sorted(strays)
