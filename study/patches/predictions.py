"""Records that hold patches: SWE-bench's, SWE-agent's, OpenHands', Multi-SWE-bench's and a user's own."""

import re
from typing import NamedTuple

from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import OtherFields, keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.patches.records import Published

_DIFF_KEYS = ("model_patch", "fix_patch", "git_patch", "patch")
_CODE_KEYS = ("code", "response", "completion", "solution", "files")
_READ = keys_of(
    *("instance_id", "task_id", "org", "repo", "number", "sample", "commit", "model_name_or_path", "model"),
    *("resolved", "passed", *_DIFF_KEYS, *(f"test_result.{key}" for key in _DIFF_KEYS)),
)
_PULL_REQUEST = re.compile(r"([^/]+)/(.+):pr-(\d+)")


class Prediction(NamedTuple):
    task_id: str
    sample: int
    diff: bytes | None
    commit: str | None = None
    model: str | None = None
    published: Published | None = None
    is_submitted: bool = False  # in the form that a harness is given, and no agent's own log
    other_fields: OtherFields = ()


def instance_id(given: str) -> str:
    """Multi-SWE-bench's results write `org/repo:pr-7` for `org__repo-7`."""
    found = _PULL_REQUEST.fullmatch(given)
    return f"{found[1]}__{found[2]}-{found[3]}" if found else given


def task_of(record: Fields) -> str | None:
    if named := record.label("instance_id") or record.label("task_id"):
        return named
    parts = [record.label(key) for key in ("org", "repo", "number")]
    return "{}__{}-{}".format(*parts) if all(parts) else None


def holds_patch(record: Fields) -> bool:
    """A record that has code too is an ordinary answer, whatever else it holds."""
    if any(map(record.has, ("model_patch", "fix_patch", "test_result"))):
        return record.has("instance_id") or record.has("task_id") or record.has("org", "repo", "number")
    has_id = record.has("instance_id") or record.has("task_id")
    return has_id and any(map(record.has, (*_DIFF_KEYS, "commit"))) and not any(map(record.has, _CODE_KEYS))


def read_predictions(file: RecordFile) -> list[Prediction] | None:
    """None for a file of something else."""
    records = file.records
    if len(records) == 1 and (keyed := _keyed_by_id(records[0])):
        records = keyed
    if not records or not holds_patch(records[0]):
        return None
    return list(map(_prediction, records))


def _keyed_by_id(whole: Fields) -> list[Fields]:
    if not all(isinstance(value, dict) for value in whole.saved.values()):
        return []
    return [Fields(whole.path, f"'{key}'", {"instance_id": key} | own) for key, own in whole.saved.items()]


def _prediction(record: Fields) -> Prediction:
    if not holds_patch(record) or not (task_id := task_of(record)):
        raise record.wrong_format("it lacks a task's id or a patch, which the first record has")
    holder = record.child("test_result") if record.has("test_result") else record
    commit = record.label("commit")
    diff = next((holder.get(key) for key in _DIFF_KEYS if holder.has(key)), None)
    if not isinstance(diff, str | None):
        raise record.error("its patch is not text", "Give the diff as one string.")
    return Prediction(
        task_id,
        record.whole("sample") or 0,
        (diff or "").encode("utf-8", "replace"),
        None if diff else commit,
        record.label("model_name_or_path") or record.label("model"),
        _verdict(record, holder),
        is_submitted=holder is record,
        other_fields=other_fields(record, _READ),
    )


def _verdict(record: Fields, holder: Fields) -> Published | None:
    """OpenHands adds its harness's report to each record."""
    report = next((own.child("report") for own in (record, holder) if own.get("report")), record)
    if report.flag("error_eval") or report.flag("test_timeout"):
        return "error"
    if report.flag("failed_apply_patch"):
        return "does_not_apply"
    passed = report.flag("resolved") if report.has("resolved") else report.flag("passed")
    return None if passed is None else "resolved" if passed else "not_resolved"
