"""One raw response in a text or Markdown file, whose path names its task."""

from collections.abc import Iterator

from lintlake.analysis.languages.registry import language_of
from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext


def matches(file: RecordFile, context: AnswerContext) -> bool:
    if context.task_id is None or not file.is_text:
        return False
    return not file.source.text.strip() or (not file.is_json and file.suffix not in (".csv", ".tsv"))


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    text = Fields(file.path, "its text", {"response": file.source.text}).text("response") or ""
    task_id, language = context.task_id or "", language_of(file.suffix)
    yield Attempt(file.path, "its text", task_id, text, "response", sample=context.sample, language=language)


FORMAT = Format("Raw response", matches, read)
