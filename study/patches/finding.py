"""Finds a study's patches, and makes each subject that has some a repair of the base."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from lintlake.study.errors import InputError
from lintlake.study.layout import Study, StudyFile
from lintlake.study.names import TaskNames
from lintlake.study.patches.records import BASE, Patch, Published, StartingPoint
from lintlake.study.patches.subject_files import SubjectFiles, read_subject_files
from lintlake.study.solutions import Note, examples
from lintlake.study.tasks import Task, read_tasks

_COLUMNS = ("repo", "base_commit")


@dataclass
class Patches:
    study: Study  # without the files that were read as patches or results
    tasks: list[Task]
    patches: list[Patch] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def find_patches(study: Study, tasks: list[Task]) -> Patches:
    """Only a study whose tasks have a `repo` and a `base_commit` can have any."""
    if not (bases := _starting_points(study, tasks)):
        return Patches(study, tasks)
    by_subject: dict[str | None, list[StudyFile]] = defaultdict(list)
    for file in study.with_role("samples", "loose", "code", "report", "record"):
        by_subject[file.subject].append(file)
    names = TaskNames(task.task_id for task in tasks)
    subjects = [read_subject_files(study, name, by_subject[name], names) for name in study.subjects]
    if not (subjects := [own for own in subjects if own.used]):
        return Patches(study, tasks)
    if taken := [file for file in by_subject[BASE] if file.role not in ("report", "record")]:
        raise InputError(
            study.root / taken[0].path,
            f"in a study of patches, the subject '{BASE}' stands for the code that they change",
            "Give this subject another name.",
        )
    found = Patches(_as_repairs(study, subjects), list(map(_without_commit_scenario, tasks)))
    for own in subjects:
        if lacking := {task_id for task_id, _ in own.predictions} - bases.keys():
            raise InputError(
                study.root / study.with_role("tasks")[0].path,
                f"{own.subject} has a patch for {examples(lacking)}, which lacks a `repo` or a `base_commit`",
                "Fill in both.",
            )
        found.patches += _patches(own, bases)
        found.notes += own.notes
    return found


def _starting_points(study: Study, tasks: list[Task]) -> dict[str, StartingPoint]:
    if tasks and study.settings.tasks.columns is not None:  # which may leave these two out
        tasks = read_tasks(study.root / study.with_role("tasks")[0].path, study.settings.tasks.id)
    cells = {task.task_id: [_cell(task, name) for name in _COLUMNS] for task in tasks}
    return {task_id: StartingPoint(*own) for task_id, own in cells.items() if all(own)}


def _cell(task: Task, name: str) -> str:
    return (task.texts.get(name) or ";".join(task.values.get(name, ()))).strip()


def _without_commit_scenario(task: Task) -> Task:
    return task._replace(values={name: own for name, own in task.values.items() if name != "base_commit"})


def _as_repairs(study: Study, subjects: list[SubjectFiles]) -> Study:
    repairs = {
        own.subject: study.settings.subject(own.subject).model_copy(update={"repairs": BASE})
        for own in subjects
    }
    return replace(
        study,
        settings=study.settings.model_copy(update={"subjects": study.settings.subjects | repairs}),
        subjects=sorted({*study.subjects, BASE}),
        read_as_patches=frozenset().union(*(own.used for own in subjects)),
    )


def _patches(own: SubjectFiles, bases: dict[str, StartingPoint]) -> list[Patch]:
    """One for each task, also where the subject has none."""
    predicted = {task_id for task_id, _ in own.predictions}
    published, unlisted = _published(own)
    if published and any(sample for _, sample in own.predictions):
        own.notes.append(Note(own.subject, "a harness's results name no sample, so they count for sample 0"))
    patches = [
        Patch(own.subject, task_id, 0, bases[task_id], published=published.get(task_id))
        for task_id in bases.keys() - predicted
    ]
    for (task_id, sample), (path, one) in own.predictions.items():
        said = (None if sample else published.get(task_id)) or one.published or (None if sample else unlisted)
        patch = Patch(
            own.subject, task_id, sample, bases[task_id], one.diff, one.commit, path, one.model, said
        )
        patches.append(replace(patch, other_fields=one.other_fields))
    return sorted(patches, key=lambda patch: (patch.task_id, patch.sample))


def _published(own: SubjectFiles) -> tuple[dict[str, Published], Published | None]:
    """A whole run's results overrule an instance's report, and any verdict overrules an error."""
    published: dict[str, Published] = {}
    disputed = set()
    for _, results in sorted(own.results, key=lambda found: (not found[1].is_whole_run, found[0])):
        for task_id, said in results.by_task.items():
            if published.setdefault(task_id, said) == "error":
                published[task_id] = said
            elif said != "error" and (published[task_id] == "resolved") != (said == "resolved"):
                disputed.add(task_id)
    if disputed:
        message = f"its results disagree on {examples(disputed)}; the first file of a whole run counts"
        own.notes.append(Note(own.subject, message, "results_disagree"))
    return published, next(filter(None, (results.unlisted for _, results in own.results)), None)
