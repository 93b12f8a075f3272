"""EvalPlus samples, sanitised or raw, and its eval_results.json."""

import re
from collections.abc import Iterator

from lintlake.study.answers.attempts import Attempt, Format, TextKind
from lintlake.study.answers.fields import Fields, storable
from lintlake.study.answers.joining import SANITISED_MARKS
from lintlake.study.answers.other_fields import OtherFields, keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.samples import attempt_of

_Result = tuple[str, list[str | None], OtherFields]  # the code, and its status on each suite
_READ = keys_of("task_id", "solution")
_PASSES = ("pass", "success")  # early releases wrote the second
_CHAT = re.compile(r"^```|\A\s*<think>|\A[A-Z][\w']*,? \w+ \w", re.MULTILINE)


def matches(file: RecordFile, context: AnswerContext) -> bool:
    first = file.first
    if first.has("task_id", "solution"):
        return not first.has("code") and not first.has("response")
    return first.has("eval", "hash") or (first.has("task_id", "completion") and _is_raw(file))


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    is_raw = _is_raw(file)
    for record in file.records:
        if record.has("eval"):
            yield from _results(record)
            continue
        if not record.has("solution") and not record.has("completion"):
            raise record.wrong_format("it has no 'solution' or 'completion'")
        solution = record.text("solution")
        if solution is None:
            attempt = attempt_of(record, context, record.text("completion") or "", "completion")
        else:
            attempt = attempt_of(record, context, solution, kind_of(solution), "solution", "raw_solution")
            attempt.response = record.text("raw_solution")  # BigCodeBench's
        attempt.role = "raw" if is_raw else "result" if record.has("result", "passed") else "sample"
        yield attempt


def _is_raw(file: RecordFile) -> bool:
    name = file.path.name
    twins = (file.path.with_name(name.replace(".jsonl", f"{mark}jsonl", 1)) for mark in SANITISED_MARKS)
    return ".raw." in name or any(twin != file.path and twin.exists() for twin in twins)


def kind_of(solution: str) -> TextKind:
    """Samples that were not sanitised are chat answers."""
    return "response" if _CHAT.search(solution) else "code"


def _results(record: Fields) -> Iterator[Attempt]:
    for task_id, saved in record.child("eval").saved.items():
        task = Fields(record.path, f"task '{task_id}'", {"results": saved})
        results = _early_results(task.child("results")) if isinstance(saved, dict) else _current_results(task)
        for solution, statuses, others in results:
            passed = all(status in _PASSES for status in statuses if status)
            yield Attempt(
                record.path,
                task.place,
                storable(task_id),
                solution,
                kind_of(solution),
                role="result",
                language="python",
                passed=None if statuses[0] is None else passed,
                other_fields=others,
            )


def _current_results(task: Fields) -> Iterator[_Result]:
    for result in task.children("results"):
        statuses = [result.text("base_status"), result.text("plus_status")]
        yield result.text("solution") or "", statuses, other_fields(result, _READ)


def _early_results(task: Fields) -> Iterator[_Result]:
    if not task.has("files"):
        raise task.error(
            "these results, from an early EvalPlus, do not hold the code that was tested",
            "Evaluate the samples again with a current EvalPlus, or remove this file.",
        )
    for position, solution in enumerate(task.texts("files")):
        outcomes = [task.items(suite)[position : position + 1] for suite in ("base", "plus")]
        yield solution, [_early_status(task, outcome[0]) if outcome else None for outcome in outcomes], ()


def _early_status(task: Fields, outcome: object) -> str:
    if isinstance(outcome, list) and outcome and isinstance(outcome[0], str):
        return outcome[0]
    raise task.error("an outcome does not start with a status", "Evaluate the samples again.")


FORMAT = Format("EvalPlus", matches, read)
