"""HumanEval-X samples and results, whose completions are under `generation`."""

from collections.abc import Iterator

from lintlake.analysis.languages.registry import language_named
from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.samples import attempt_of


def matches(file: RecordFile, context: AnswerContext) -> bool:
    return file.first.has("task_id", "generation") and not file.first.has("code")


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for record in file.records:
        if not record.has("generation"):
            raise record.wrong_format("it has no 'generation'")
        attempt = attempt_of(record, context, record.text("generation") or "", "completion")
        attempt.language = attempt.language or language_named(attempt.task_id.partition("/")[0])
        if record.has("completion_id"):
            attempt.sample = record.whole("completion_id")
        if record.has("result", "passed"):
            attempt.role = "result"
            result = record.text("result") or ""
            if result.startswith("failed: compilation error"):
                attempt.compiled = False
            elif result.startswith(("passed", "failed: wrong answer")):
                attempt.compiled = True
        yield attempt


FORMAT = Format("HumanEval-X", matches, read)
