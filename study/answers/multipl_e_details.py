"""MultiPL-E's results as Qwen's harness saves them: for each task, whole programs with their tests."""

import re
from collections.abc import Iterator
from typing import Any

from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.humaneval_x import take_result
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.samples import attempt_of

# How the tests of each translation begin, and what they close after their last line.
_TESTS = {
    "typescript": (r"declare var require: any;\nconst assert = ", ""),
    "javascript": (r"const assert = require\('(?:node:)?assert'\);\s+function test\(", ""),
    "cpp": (r"int main\(\) \{\n    auto candidate = ", ""),
    "csharp": (r"    public static void Main\(string\[\] args\) \{\n    Debug\.Assert\(", "}\n"),
    "java": (r"    public static void main\(String\[\] args\) \{\n    assert\(", "}\n"),
    "rust": (r"fn main\(\) \{\n    let candidate = ", ""),
    "go": (r"func Test\w+\(t \*testing\.T\) \{\n\s*candidate := ", ""),
    "php": (r"function candidate\(\.\.\.\$args\)", ""),
    "shell": (r"candidate\(\) \{\n", ""),
    "python": (r"def check\(candidate\):", ""),
}
# A prompt ends with the signature under its first comment.
_END_OF_PROMPT = re.compile(r"^[ \t]*(?://|#[ \n]).*\n(?![ \t]*(?://|#)).*\{\n", re.MULTILINE)


def matches(file: RecordFile, context: AnswerContext) -> bool:
    value = file.first_value
    results: Any = next(iter(value.values()), None) if isinstance(value, dict) else None
    return _are_results(results) and {"task_id", "passed", "code"} <= results[0][1].keys()


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for run in file.records:
        for name, results in run.saved.items():
            if not _are_results(results):
                raise run.error(
                    f"'{name}' holds no list of numbered results", "Evaluate it again, or remove that key."
                )
            for number, saved in results:
                yield _attempt(Fields(file.path, f"'{name}', result {number}", saved), context)


def _are_results(value: Any) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(isinstance(pair, list) and len(pair) == 2 and isinstance(pair[1], dict) for pair in value)
    )


def _attempt(record: Fields, context: AnswerContext) -> Attempt:
    tested = record.text("code") or ""
    for language, (opening, closing) in _TESTS.items():
        # The model may have written tests of the same kind before them.
        if starts := [found.start() for found in re.finditer(f"^{opening}", tested, re.MULTILINE)]:
            program = f"{tested[: starts[-1]].rstrip()}\n{closing}"
            attempt = attempt_of(record, context, program, "code", "completion_id")
            attempt.language, attempt.sample = language, record.whole("completion_id")
            if prompt_end := _END_OF_PROMPT.search(program):
                attempt.prompt = program[: prompt_end.end()]
            take_result(attempt, record)
            return attempt
    raise record.error(
        "its 'code' has none of the tests that lintlake can tell from a solution",
        "Save each program without its tests, as a record with `task_id`, `code` and `passed`.",
    )


FORMAT = Format("MultiPL-E details", matches, read)
