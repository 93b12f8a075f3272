"""Reads the tasks and samples that the folders and files within a task's folder stand for."""

import re
from collections import defaultdict

from lintlake.study.layout import StudyFile
from lintlake.study.names import TaskNames, composed, from_folder

NUMBERED = re.compile(r"(?:sample[-_ ]?)?(\d{1,4})(?:/(.+)|\.\w+)", re.IGNORECASE | re.ASCII)


def in_listed_task(file: StudyFile, names: TaskNames) -> StudyFile:
    """`CWE-020/author_1.py` belongs to the task `CWE-020/author_1`, if that is one and `CWE-020` is not."""
    if names.depth == 1 or file.sample or names.find(file.task_id or ""):
        return file
    *folders, base = composed(file.name).split("/")
    words = [*folders, base.rpartition(".")[0]]
    for end in range(len(words), 0, -1):
        if task_id := names.find("/".join([file.task_id or "", *words[:end]])):
            return file._replace(task_id=task_id, name="/".join([*folders[end:], base]))
    return file


def in_numbered_samples(files: list[StudyFile]) -> list[StudyFile]:
    """A task that holds only `0/`, `sample1/` or `sample-2.py` and their like holds samples."""
    tasks = defaultdict(list)
    for file in files:
        tasks[file.subject, file.task_id].append(file)
    as_samples = {task: _as_samples(own) for task, own in tasks.items()}
    # One number alone shows nothing, unless the subject's other tasks have several.
    sampled = {subject for (subject, _), own in as_samples.items() if len({file.sample for file in own}) > 1}
    if not sampled:
        return files
    return [
        file
        for (subject, task_id), own in tasks.items()
        for file in (as_samples[subject, task_id] if subject in sampled else None) or own
    ]


def _as_samples(files: list[StudyFile]) -> list[StudyFile]:
    """Empty unless every file has a number."""
    samples = []
    for file in files:
        found = NUMBERED.fullmatch(file.name)
        # `code/7.py` is task 7, and `sample-0/7.py` has its sample already.
        folder = file.path.removesuffix(file.name).rstrip("/").rpartition("/")[2]
        if not found or file.sample or not _is_task_folder(folder, file.task_id or ""):
            return []
        samples.append(file._replace(sample=int(found[1]), name=found[2] or file.name))
    return samples


def _is_task_folder(folder: str, task_id: str) -> bool:
    return from_folder(folder).rpartition("/")[2] == task_id.rpartition("/")[2]
