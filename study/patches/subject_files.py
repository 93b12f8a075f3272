"""Sorts one subject's files into predictions, patch files and published results."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from lintlake.study.answers.other_fields import combined
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.errors import InputError
from lintlake.study.layout import RECORD_SUFFIX, Study, StudyFile
from lintlake.study.names import TaskNames, composed, from_folder, sample_of
from lintlake.study.patches.predictions import Prediction, read_predictions
from lintlake.study.patches.results import Results, read_results
from lintlake.study.solutions import Note, examples
from lintlake.study.source import Source
from lintlake.study.tables import name_key

DIFF_SUFFIXES = (".patch", ".diff")
_JSON_SUFFIXES = (".json", ".jsonl", ".pred")
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
# What harnesses and agents leave beside a patch.
LOGS = (".traj", ".traj.json", ".log", ".yaml", "eval.sh", "test_output.txt")

Key = tuple[str, int]


@dataclass
class SubjectFiles:
    subject: str
    predictions: dict[Key, tuple[str, Prediction]] = field(default_factory=dict)  # each with its file
    results: list[tuple[str, Results]] = field(default_factory=list)
    used: set[StudyFile] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)


def read_subject_files(study: Study, subject: str, files: list[StudyFile], names: TaskNames) -> SubjectFiles:
    found = SubjectFiles(subject)
    recorded = {file.path.removesuffix(RECORD_SUFFIX) for file in files if file.role == "record"}
    given: list[tuple[int, str, Prediction]] = []  # each with its rank, of which the lowest counts
    for file in files:
        name = file.path.lower().removesuffix(".gz")
        if file.role in ("record", "table") or file.path in recorded or name.endswith(LOGS):
            continue
        if name.endswith(DIFF_SUFFIXES):
            given.append((2, file.path, _from_file(study, file, names)))
            found.used.add(file)
        elif records := _as_records(study, file, name):
            if predictions := read_predictions(records):
                found.notes += _repeats(subject, file, predictions)
                last = {(one.task_id, one.sample): one for one in predictions}.values()
                is_apart = name.endswith(".pred")
                given += [(0 if one.is_submitted and not is_apart else 1, file.path, one) for one in last]
                found.used.add(file)
            elif len(records.records) == 1 and (results := read_results(records.records[0])):
                found.results.append((file.path, results))
                found.used.add(file)
    if not given:
        return SubjectFiles(subject)
    found.used |= {file for file in files if _is_log(file, found.used)}
    _choose(study, found, given, names)
    return found


def _as_records(study: Study, file: StudyFile, name: str) -> RecordFile | None:
    """Among reports, only JSON that is one value of objects can be a harness's."""
    path = study.root / file.path
    if file.role == "report":
        is_harness_file = name.endswith(".json") and b'"resolved' in Source(path).data
        return RecordFile(path, _is_header) if is_harness_file else None
    is_records = name.endswith(_JSON_SUFFIXES + _TABLE_SUFFIXES) and file.role != "code"
    return RecordFile(path, _is_header) if is_records else None


def _is_header(cells: list[str]) -> bool:
    return not {"taskid", "instanceid"}.isdisjoint(map(name_key, cells))


def _is_log(file: StudyFile, used: set[StudyFile]) -> bool:
    """Among reports, only one that lies with a harness's own files."""
    if not file.path.lower().endswith(LOGS):
        return False
    folder = file.path.rpartition("/")[0]
    return file.role != "report" or any(other.path.rpartition("/")[0] == folder for other in used)


def _from_file(study: Study, file: StudyFile, names: TaskNames) -> Prediction:
    """`TASK.patch`, `TASK/patch.diff` or `TASK/sample-1.patch`, in any folder."""
    path = PurePosixPath(file.path.removesuffix(".gz"))
    parts = [*path.parent.parts[2 if file.path.startswith("subjects/") else 0 :], path.stem]
    listed = next(filter(None, (names.find(from_folder(part)) for part in reversed(parts))), None)
    is_named = path.stem != "patch" and sample_of(path.stem) is None
    task_id = listed or file.task_id or from_folder(path.stem if is_named else path.parent.name)
    sample = file.sample or next(filter(None, map(sample_of, parts)), 0)
    return Prediction(task_id, sample, Source(study.path_of(file)).data)


def _repeats(subject: str, file: StudyFile, predictions: list[Prediction]) -> list[Note]:
    counts = Counter((one.task_id, one.sample) for one in predictions)
    if not (repeated := [task_id for (task_id, _), count in counts.items() if count > 1]):
        return []
    return [Note(subject, f"{file.path} repeats {examples(repeated)}; the last counts, as in the harness")]


def _choose(
    study: Study, found: SubjectFiles, given: list[tuple[int, str, Prediction]], names: TaskNames
) -> None:
    ranks: dict[Key, int] = {}
    unlisted, overruled = set(), set()
    for rank, path, prediction in sorted(given, key=lambda one: one[:2]):
        if not (task_id := names.find(composed(prediction.task_id))):
            unlisted.add(prediction.task_id)
            continue
        key = task_id, prediction.sample
        other_path, other = found.predictions.setdefault(key, (path, prediction))
        if _content(other) == _content(prediction):
            ranks.setdefault(key, rank)
            found.predictions[key] = (
                other_path,
                other._replace(
                    published=other.published or prediction.published,
                    other_fields=combined({"": other.other_fields, "log": prediction.other_fields}),
                ),
            )
        elif ranks[key] == rank:
            raise InputError(
                study.root / path,
                f"task '{task_id}' has another patch in {other_path}",
                "Give each run a subject of its own, or each record a `sample`.",
            )
        else:
            overruled.add(task_id)
    if unlisted:
        count = f"{len(unlisted):,} {'patch is' if len(unlisted) == 1 else 'patches are'}"
        message = f"{count} left out, being for tasks that the study does not list: {examples(unlisted)}"
        found.notes.append(Note(found.subject, message))
    if overruled:
        message = f"its files hold differing patches for {examples(overruled)}; the predictions file counts"
        found.notes.append(Note(found.subject, message))


def _content(prediction: Prediction) -> tuple[bytes, str | None]:
    return (prediction.diff or b"").strip(), prediction.commit
