"""The study's tasks, with their columns chosen, renamed and relabelled as study.toml says."""

from lintlake.study.errors import InputError, suggestion
from lintlake.study.layout import Study
from lintlake.study.names import composed
from lintlake.study.tasks import Task, read_tasks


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

    return [Task(composed(task.task_id), values_of(task), task.texts) for task in tasks]
