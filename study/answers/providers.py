"""What the providers' formats share: a response names no task, so something around it must."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.custom_ids import decode_custom_ids
from lintlake.study.answers.endings import is_stated
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import combined, keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.samples import task_id_of

# Given a response's body and a blank attempt at its task, the attempts that the body holds.
BodyReader = Callable[[Fields, Attempt], list[Attempt]]
# Where the providers' bodies hold the answer and what its reader takes with it.
_BODY = keys_of(
    "choices", "content", "output", "outputs", "candidates", "message", "response", "model", "modelVersion"
)
_CHOICE = keys_of("index", "message.content", "message.role", "content", "text", "finish_reason", "token_ids")


def response_format(name: str, is_body: Callable[[Fields], bool], read_body: BodyReader) -> Format:
    """Responses saved one after another, bare or under a record's `response`."""

    def body_of(record: Fields, context: AnswerContext) -> Fields:
        key = context.key("response")
        return record.child(key) if isinstance(record.get(key), dict) else record

    def matches(file: RecordFile, context: AnswerContext) -> bool:
        if is_body(body_of(file.first, context)):
            return True
        # The first request may have failed.
        if not file.first.get("error"):
            return False
        is_only_errors = context.task_id is not None and all(record.get("error") for record in file.records)
        return is_only_errors or any(is_body(body_of(record, context)) for record in file.records)

    def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
        for record in file.records:
            task_id = task_id_of(record, context)
            sample = record.whole(context.key("sample"))
            blank = Attempt(file.path, record.place, task_id, "", "response")
            blank.sample = context.sample if sample is None else sample
            body = body_of(record, context)
            if is_body(body):
                attempts = _numbered(read_body(body, blank), blank)
            elif body.get("error") or record.get("error"):
                attempts = [failed(blank, "error")]
            else:
                raise record.wrong_format(f"it is no {name}, as the first is")
            if is_alone := len(attempts) == 1:
                attempts[0].passed = record.flag(context.key("passed"))
                attempts[0].compiled = record.flag(context.key("compiled"))
            read_keys = map(context.key, ("task_id", "sample", *(("passed", "compiled") if is_alone else ())))
            yield from _with_other_fields(attempts, record, keys_of(*read_keys), [context.key("response")])

    return Format(name, matches, read)


def batch_format(name: str, is_line: Callable[[Fields], bool], read_line: BodyReader) -> Format:
    def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
        readings = decode_custom_ids(file.records, context.task_ids)
        for record, (task_id, sample) in zip(file.records, readings, strict=True):
            if not is_line(record):
                raise record.wrong_format(f"it is no line of {name} results")
            blank = Attempt(file.path, record.place, task_id, "", "response", sample=sample)
            blank.request_id = f"{task_id}#{sample}"
            attempts = _numbered(read_line(record, blank), blank)
            wrappers = ["result", "message"] if record.has("result") else ["response", "body"]
            yield from _with_other_fields(attempts, record, keys_of("custom_id", "key"), wrappers)

    return Format(name, lambda file, context: is_line(file.first), read)


def failed(blank: Attempt, reason: str) -> Attempt:
    return replace(blank, finish_reason=reason, stated_ending="errored")


def failed_if_silent(attempt: Attempt) -> Attempt:
    """A model that says nothing still stops for a reason. Without one, the provider lost the answer."""
    if attempt.text.strip() or attempt.stated_ending:
        return attempt
    if not is_stated(attempt.finish_reason):
        return replace(attempt, stated_ending="errored")
    return attempt


def joined_text(parts: list[Fields], kind: str) -> str:
    return "".join(part.text("text") or "" for part in parts if part.get("type") == kind)


def of_choice(blank: Attempt, choice: Fields) -> Attempt:
    """With the other fields of one of a response's answers."""
    return replace(blank, other_fields=other_fields(choice, _CHOICE))


def _with_other_fields(
    attempts: list[Attempt], record: Fields, read: frozenset[str], wrappers: list[str]
) -> list[Attempt]:
    """A body's fields have the same names, whichever keys the record wraps it in."""
    found, label = {}, ""
    for key in wrappers:
        if isinstance(record.get(key), dict):
            found[label] = other_fields(record, read | keys_of(key), len(attempts))
            record, label, read = record.child(key), key, frozenset()
    found[label] = other_fields(record, read | _BODY, len(attempts))
    for attempt in attempts:
        attempt.other_fields = combined(found | {"choice": attempt.other_fields})
    return attempts


def _numbered(attempts: list[Attempt], blank: Attempt) -> list[Attempt]:
    for position, attempt in enumerate(attempts):
        attempt.choice = position
        if len(attempts) > 1:
            attempt.output_tokens = None  # usage covers all the choices together
    return attempts or [blank]
