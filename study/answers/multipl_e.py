"""MultiPL-E's file of completions for one task, and the results file beside it."""

from collections.abc import Iterator

from lintlake.analysis.languages.registry import descriptor, language_named
from lintlake.study.answers.attempts import Attempt, Format, TextKind
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import combined, keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext

_READ = keys_of("name", "language", "prompt", "tests", "completions", "results", "program")


def matches(file: RecordFile, context: AnswerContext) -> bool:
    first = file.first
    return first.has("name", "language", "tests") and (first.has("completions") or first.has("results"))


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for record in file.records:
        if record.has("completions"):
            yield from (_attempt(record, completion) for completion in record.texts("completions"))
            continue
        for result in record.children("results"):
            attempt = _attempt(record, _completion(record, result))
            status = result.text("status")
            attempt.role = "result"
            attempt.passed = None if status is None else status == "OK" and result.get("exit_code") == 0
            attempt.compiled = {"OK": True, "SyntaxError": False}.get(status or "")
            attempt.other_fields = combined({"": attempt.other_fields, "result": other_fields(result, _READ)})
            yield attempt


def _attempt(record: Fields, completion: str) -> Attempt:
    name, prompt = record.label("name"), record.text("prompt") or ""
    if name is None:
        raise record.error("it has no 'name'", "Give the task's name.")
    label = record.label("language") or ""
    language = language_named(label.removesuffix("_test.go")) or label.lower() or None
    # The tests close the function, and in Java and C# the class around it.
    closing = ""
    if (record.text("tests") or "").lstrip().startswith("}"):
        closing = descriptor(language).closing_for(prompt, completion)
    kind: TextKind = "completion" if prompt else "code" if closing else "response"
    attempt = Attempt(
        record.path, record.place, name, completion, kind, language=language, prompt=prompt, closing=closing
    )
    n_answers = len(record.items("completions") or record.items("results"))
    attempt.other_fields = other_fields(record, _READ, n_answers)
    return attempt


def _completion(record: Fields, result: Fields) -> str:
    program, tests = result.text("program") or "", record.text("tests") or ""
    if not program.endswith(tests):
        raise record.error(
            "a result's 'program' does not end with the task's 'tests', so the two cannot be told apart",
            "Evaluate the completions again, or remove this file.",
        )
    return program.removesuffix(tests).removesuffix("\n").removeprefix(record.text("prompt") or "")


FORMAT = Format("MultiPL-E", matches, read)
