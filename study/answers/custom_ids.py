"""The task and sample that a batch request's custom_id stands for."""

import re
from collections.abc import Sequence

from lintlake.study.answers.fields import Fields

_MARKED = re.compile(r"(.*[^-_#|:/.])(?:#|::|\||__|[-_#|:/.]{1,2}sample[-_=]?)([0-9]{1,6})")
_PLAIN = re.compile(r"(.*[^-_#|:/.])[-_#|:/.]{1,2}(?:s|run|rep)?[-_]?([0-9]{1,6})")

Reading = tuple[str, int | None]


def decode_custom_ids(records: Sequence[Fields], task_ids: Sequence[str]) -> list[Reading]:
    known = _spellings(task_ids)
    ids = [_custom_id(record) for record in records]
    wholes: list[Reading | None] = [(known[name], None) if name in known else None for name in ids]
    splits = [_split(name, known) for name in ids]
    # With tasks `a` and `a-1`, only the rest of the file can say what `a-1` is.
    for readings in (wholes, splits):
        if all(readings):
            return [reading for reading in readings if reading]
    decoded = []
    for record, name, whole, split in zip(records, ids, wholes, splits, strict=True):
        if whole and split:
            raise record.error(
                f"the custom_id '{name}' could be that task, or sample {split[1]} of '{split[0]}'",
                "Write every custom_id as TASK-sample-N.",
            )
        marked = _MARKED.fullmatch(name)
        decoded.append(whole or split or ((marked[1], int(marked[2])) if marked else (name, None)))
    return decoded


def _spellings(task_ids: Sequence[str]) -> dict[str, str]:
    """Each task by its id, and as spelt for an API that allows only letters, digits, `_` and `-`."""
    owners: dict[str, set[str]] = {}
    for task_id in task_ids:
        for mark in "_-":
            owners.setdefault(re.sub(r"[^A-Za-z0-9_-]", mark, task_id), set()).add(task_id)
    unique = {spelling: min(tasks) for spelling, tasks in owners.items() if len(tasks) == 1}
    return unique | {task_id: task_id for task_id in task_ids}


def _split(name: str, known: dict[str, str]) -> Reading | None:
    for pattern in (_MARKED, _PLAIN):
        if (found := pattern.fullmatch(name)) and found[1] in known:
            return known[found[1]], int(found[2])
    found = re.fullmatch(r"(.+)[-_](?:s|run|rep)[-_]([0-9]{1,6})", name)
    return (known[found[1]], int(found[2])) if found and found[1] in known else None


def _custom_id(record: Fields) -> str:
    name = record.label("custom_id") or record.label("key")  # Gemini's name for it
    if name is None:
        raise record.error("it has no 'custom_id'", "Download the batch's results again.")
    return name
