"""lintlake's own records: task_id, then code, response or completion."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lintlake.analysis.languages.registry import language_named
from lintlake.study.answers.attempts import Attempt, Format, TextKind
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.other_fields import OtherFields, keys_of, other_fields, tokens_in
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.errors import suggestion
from lintlake.study.language_names import misspelt_language

TEXT_FIELDS: tuple[TextKind, ...] = ("code", "completion", "response")
FIELDS = (
    *TEXT_FIELDS,
    "task_id",
    "sample",
    "file",
    "passed",
    "compiled",
    "finish_reason",
    "language",
    "prompt",
    "model",
    "input_tokens",
    "output_tokens",
)
_LONGEST_PROMPT_NAME = 80


def text_fields(context: AnswerContext) -> list[TextKind]:
    """The fields that may hold the answer. Those that the user mapped are the only ones."""
    return [name for name in TEXT_FIELDS if name in context.columns] or list(TEXT_FIELDS)


def task_id_of(record: Fields, context: AnswerContext) -> str:
    key = context.key("task_id")
    stated = record.label(key)
    task_id = context.task_id or stated
    if task_id is None:
        raise record.error(
            f"it has no '{key}'",
            "Give every record its task's id, or name the task with {task} in a path in study.toml.",
        )
    # A path cannot hold every character of an id: HumanEval_0 stands for HumanEval/0.
    if stated and stated != task_id and _letters(stated) != _letters(task_id):
        raise record.error(
            f"it is about task '{stated}', but its path names '{task_id}'", "Mend the record or the path."
        )
    return task_id


def attempt_of(record: Fields, context: AnswerContext, text: str, kind: TextKind, *also_read: str) -> Attempt:
    """An attempt with whichever of our optional fields the record has, and with those that are not read."""
    key = context.key
    sample = record.whole(key("sample"))
    prompt, language = record.get(key("prompt")), record.get(key("language"))
    if isinstance(language, str) and (meant := misspelt_language(language)):
        raise record.error(f"'{language}' is no known language", f"Did you mean '{meant}'?")
    given, written = record.whole(key("input_tokens")), record.whole(key("output_tokens"))
    others = _others(record, context, also_read)
    return Attempt(
        record.path,
        record.place,
        task_id_of(record, context),
        text,
        kind,
        sample=context.sample if sample is None else sample,
        file=_file_name(record, key("file")),
        language=language_named(language) if isinstance(language, str) else None,
        prompt=record.text(key("prompt")) if isinstance(prompt, str) else None,  # chat messages are no prompt
        finish_reason=record.label(key("finish_reason")) or _providers_reason(record),
        passed=record.flag(key("passed")),
        compiled=record.flag(key("compiled")),
        model=record.label(key("model")),
        input_tokens=tokens_in(others, "input") if given is None else given,
        output_tokens=tokens_in(others, "output") if written is None else written,
        other_fields=others,
    )


def _others(record: Fields, context: AnswerContext, also_read: tuple[str, ...]) -> OtherFields:
    prompt = record.get(context.key("prompt"))
    # A few words may name the prompt, and not be it.
    if isinstance(prompt, str) and (len(prompt) > _LONGEST_PROMPT_NAME or "\n" in prompt):
        also_read += (context.key("prompt"),)
    return other_fields(record, _keys_read(tuple(context.columns.items()), also_read))


@lru_cache(maxsize=256)
def _keys_read(columns: tuple[tuple[str, str], ...], also_read: tuple[str, ...]) -> frozenset[str]:
    context = AnswerContext(columns=dict(columns))
    names = {*FIELDS} - {"prompt", *TEXT_FIELDS} | {*text_fields(context)}
    return keys_of(*map(context.key, names), *also_read)


def matches(file: RecordFile, context: AnswerContext) -> bool:
    first = file.first
    # A request that failed may have left no text.
    examined = file.records if first.get("error") else [first]
    has_text = any(record.has(context.key(name)) for record in examined for name in text_fields(context))
    return has_text and (context.task_id is not None or first.has(context.key("task_id")))


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    for name, key in context.columns.items():
        if not any(record.has(key) for record in file.records):
            raise file.source.error(
                f"no record has '{key}', which study.toml gives for '{name}'",
                suggestion(key, file.first.saved),
            )
    kinds = text_fields(context)
    for record in file.records:
        texts = {kind: record.text(context.key(kind)) for kind in kinds if record.has(context.key(kind))}
        if not texts and not record.has(context.key("finish_reason")) and not record.has("error"):
            raise record.error(
                f"it has none of {', '.join(repr(context.key(kind)) for kind in kinds)}",
                "Add one; for an attempt that gave nothing, leave its value empty.",
            )
        kind: TextKind = next(
            (kind for kind, text in texts.items() if text and text.strip()), next(iter(texts), "code")
        )
        attempt = attempt_of(record, context, texts.get(kind) or "", kind)
        attempt.response = texts.get("response") or None
        if not attempt.text.strip() and record.get("error"):
            attempt.stated_ending = "errored"
        yield attempt


def _providers_reason(record: Fields) -> str | None:
    """A record that was made from a response may keep Ollama's or Anthropic's key."""
    keys = (key for key in ("done_reason", "stop_reason") if isinstance(record.get(key), str))
    return next(map(record.label, keys), None)


def _letters(task_id: str) -> str:
    return re.sub(r"[\W_]", "", task_id).casefold()


def _file_name(record: Fields, key: str) -> str | None:
    name = record.label(key)
    if name is None:
        return None
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if not parts or ".." in parts or re.match(r"[/\\]|[A-Za-z]:", name):
        raise record.error(
            f"the file '{name}' is not inside its solution",
            "Give a relative path without '..', such as src/Main.java.",
        )
    return "/".join(parts)


FORMAT = Format("lintlake records", matches, read)
