"""HumanEval's samples.jsonl, and the samples.jsonl_results.jsonl that repeats it with verdicts."""

from collections.abc import Iterator

from lintlake.study.answers import samples
from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext


def matches(file: RecordFile, context: AnswerContext) -> bool:
    first = file.first
    return first.has("task_id", "completion") and (
        first.has("result", "passed") or str(first.get("task_id")).startswith("HumanEval/")
    )


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for record, attempt in zip(file.records, samples.read(file, context), strict=True):
        if record.has("result", "passed"):
            attempt.role = "result"
        yield attempt


FORMAT = Format("HumanEval", matches, read)
