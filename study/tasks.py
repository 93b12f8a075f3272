"""A study's tasks: their scenario columns, and their prose and code."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from lintlake.study.answers import sceneval
from lintlake.study.answers.fields import Fields, shown, storable
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.scenarios import is_text_column, scenario_values
from lintlake.study.tables import has_columns, name_key

_COMMA_NUMBER = re.compile(r"[+-]?[0-9]+(?:,[0-9]+)?(?:[eE][+-]?[0-9]+)?|NA|N/A|-")


class Task(NamedTuple):
    task_id: str
    values: dict[str, tuple[str, ...]]  # by scenario column; a column that is blank for the task is absent
    texts: dict[str, str]


def read_tasks(path: Path, id_column: str | None = None) -> list[Task]:
    """The tasks in file order. With `id_column`, columns whose name is blank or repeated are left out."""
    id_key = id_column or "task_id"
    file = RecordFile(path, has_columns(id_key), skip_unclear_columns=id_column is not None)
    records = file.records
    if file.is_json and sceneval.is_sceneval(file.first):
        records, id_key = [sceneval.as_task_row(record) for record in records], "task_id"
    if not any(record.has(id_key) for record in records) and (records or not file.table):
        keys = f" (its keys are {', '.join(list(records[0].saved)[:12])})" if records else ""
        raise file.source.error(
            storable(f"it has no column '{id_key}' with tasks under it{keys}"),
            "Give the column of task ids that name, or name the column in study.toml.",
        )
    rows = [_row(record, id_key) for record in records]
    columns: dict[str, list[Any]] = {}
    for row in rows:
        for name, saved in row.items():
            columns.setdefault(name, []).append(saved)
    texts = {name for name, column in columns.items() if is_text_column(name, column)}
    has_decimal_commas = file.table is not None and file.table.separator == ";"
    numeric = {name for name, column in columns.items() if has_decimal_commas and _is_numeric(column)}

    tasks: dict[str, tuple[Task, Fields]] = {}
    for record, row in zip(records, rows, strict=True):
        task = Task(record.label(id_key) or "", {}, {})
        for name, saved in row.items():
            if name in texts:
                if (text := _as_text(record, name, saved)).strip():
                    task.texts[name] = text
            elif values := scenario_values(saved.replace(",", ".") if saved and name in numeric else saved):
                task.values[name] = values
        _add(tasks, task, record, id_key)
    return [task for task, _ in tasks.values()]


def _row(record: Fields, id_key: str) -> dict[str, Any]:
    """A record's other columns, by their trimmed, lower-case names."""
    row = {}
    for key, saved in record.saved.items():
        name = storable(key).strip().lower()
        if name in row:
            raise record.error(f"two keys are named '{name}'", "Rename or remove one of them.")
        if name and name_key(name) != name_key(id_key):
            row[name] = saved
    return row


def _is_numeric(column: list[Any]) -> bool:
    return all(_COMMA_NUMBER.fullmatch(value) for saved in column for value in scenario_values(saved))


def _as_text(record: Fields, name: str, saved: object) -> str:
    if not isinstance(saved, list | dict):
        return shown(saved)
    try:
        return storable(json.dumps(saved, ensure_ascii=False, default=str))
    except RecursionError as cause:
        raise record.error(f"'{name}' is nested too deeply", "Remove that key.") from cause


def _add(tasks: dict[str, tuple[Task, Fields]], task: Task, record: Fields, id_key: str) -> None:
    if not task.task_id:
        if task.values or task.texts:
            raise record.error(f"it has values but no '{id_key}'", "Give it an id, or remove it.")
        return
    earlier, origin = tasks.setdefault(task.task_id, (task, record))
    if earlier != task:
        raise record.error(
            f"task '{task.task_id}' is already given, with other values, on {origin.place}",
            "Keep one row for each task, and separate several values in a cell with ';'.",
        )
