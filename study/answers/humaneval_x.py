"""HumanEval-X samples and results, whose completions are under `generation`."""

import re
from collections.abc import Iterator

from lintlake.analysis.languages.registry import language_named
from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.samples import attempt_of

_MISSING_MODULE = re.compile(r"no required module provides package ([^\s:;]+)")


def matches(file: RecordFile, context: AnswerContext) -> bool:
    return file.first.has("task_id", "generation") and not file.first.has("code")


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for record in file.records:
        if not record.has("generation"):
            raise record.wrong_format("it has no 'generation'")
        attempt = attempt_of(
            record, context, record.text("generation") or "", "completion", "generation", "completion_id"
        )
        attempt.language = attempt.language or language_named(attempt.task_id.partition("/")[0])
        if record.has("completion_id"):
            attempt.sample = record.whole("completion_id")
        if record.has("result", "passed"):
            attempt.role = "result"
            take_result(attempt, record)
        yield attempt


def take_result(attempt: Attempt, record: Fields) -> None:
    """What the harness's message says besides its verdict."""
    result = record.text("result") or ""
    missing = _MISSING_MODULE.findall(result)
    if missing and not any(module in attempt.text for module in missing):
        attempt.passed = None
        attempt.note = f"the tests could not run without the module {missing[0]}, so their verdict is unknown"
    elif result.startswith("failed: compilation error"):
        attempt.compiled = False
    elif result.startswith(("passed", "failed: wrong answer")):
        attempt.compiled = True


FORMAT = Format("HumanEval-X", matches, read)
