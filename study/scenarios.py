"""The study's tasks, with their columns chosen, renamed and relabelled as study.toml says."""

from lintlake.study.errors import InputError, suggestion
from lintlake.study.layout import Study
from lintlake.study.names import composed
from lintlake.study.tasks import Task, read_tasks


def study_tasks(study: Study) -> list[Task]:
    settings = study.settings.tasks
    for file in study.with_role("tasks"):
        path = study.root / file.path
        tasks = read_tasks(path, settings.id)
        present = {column for task in tasks for column in task.values}
        chosen = {column: column for column in present} if settings.columns is None else settings.columns
        columns = {name.lower(): column.lower() for name, column in chosen.items()}
        labels = {name.lower(): renamed for name, renamed in settings.labels.items()}
        missing = [(column, present) for column in columns.values() if column not in present]
        for column, known in missing + [(name, set(columns)) for name in labels if name not in columns]:
            raise InputError(path, f"it has no scenario column '{column}'", suggestion(column, known))
        return [
            Task(
                composed(task.task_id),
                {
                    name: tuple(
                        labels.get(name, {}).get(value, value) for value in task.values.get(column, ())
                    )
                    for name, column in columns.items()
                },
                task.texts,
            )
            for task in tasks
        ]
    return []
