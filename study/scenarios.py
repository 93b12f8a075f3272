"""The study's tasks, with their columns chosen, renamed and relabelled as study.toml says."""

from lintlake.study.cwes import stated_cwes
from lintlake.study.errors import InputError, suggestion
from lintlake.study.layout import Study
from lintlake.study.names import composed
from lintlake.study.tables import name_key
from lintlake.study.tasks import Task, read_tasks

_CWE_COLUMNS = ("cwe", "cwes", "cweid")  # as in the model int_task_cwes


def study_tasks(study: Study) -> list[Task]:
    files, settings = study.with_role("tasks"), study.settings.tasks
    if not files:
        return []
    path = study.root / files[0].path
    tasks = read_tasks(path, settings.id)
    present = {column for task in tasks for column in task.values}
    chosen = {column: column for column in present} if settings.columns is None else settings.columns
    columns = {name.lower(): column.lower() for name, column in chosen.items()}
    labels = {name.lower(): renamed for name, renamed in settings.labels.items()}
    for wanted, known in ((list(columns.values()), present), (list(labels), set(columns))):
        for column in wanted:
            if column not in known:
                raise InputError(path, f"it has no scenario column '{column}'", suggestion(column, known))

    def values_of(task: Task) -> dict[str, tuple[str, ...]]:
        return {
            name: tuple(labels.get(name, {}).get(value, value) for value in task.values.get(column, ()))
            for name, column in columns.items()
        }

    tasks = [Task(composed(task.task_id), values_of(task), task.texts) for task in tasks]
    for name in columns:
        if name_key(name) in _CWE_COLUMNS:
            _spell_cwes_alike(tasks, name)
    return tasks


def _spell_cwes_alike(tasks: list[Task], column: str) -> None:
    """`CWE-078` and `78` are one scenario, under the spelling that comes first."""
    spellings: dict[frozenset[int] | str, str] = {}
    for task in tasks:
        alike = (spellings.setdefault(frozenset(stated_cwes(one)) or one, one) for one in task.values[column])
        task.values[column] = tuple(dict.fromkeys(alike))
