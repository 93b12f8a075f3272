"""Every format of samples and model output, each known by its content."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from lintlake.study.answers import (
    anthropic,
    bigcode,
    bigcodebench,
    evalplus,
    gemini,
    humaneval,
    humaneval_x,
    inspect_log,
    livecodebench,
    lm_eval,
    multipl_e,
    multipl_e_details,
    ollama,
    openai,
    raw_text,
    samples,
    vllm,
)
from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import storable
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import Answer, AnswerContext
from lintlake.study.answers.solutions import assemble
from lintlake.study.errors import InputError, suggestion
from lintlake.study.tables import name_key

# The first format that matches reads the file.
FORMATS: tuple[Format, ...] = (
    raw_text.FORMAT,
    inspect_log.FORMAT,
    openai.BATCH,
    anthropic.BATCH,
    gemini.BATCH,
    openai.CHAT,
    openai.RESPONSE,
    anthropic.MESSAGE,
    gemini.RESPONSE,
    ollama.FORMAT,
    vllm.FORMAT,
    lm_eval.FORMAT,
    livecodebench.FORMAT,
    bigcodebench.FORMAT,
    multipl_e.FORMAT,
    multipl_e_details.FORMAT,
    bigcode.FORMAT,
    evalplus.FORMAT,
    humaneval_x.FORMAT,
    humaneval.FORMAT,
    samples.FORMAT,
)

_RECORD_SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet", ".eval")


def read_answers(path: Path, context: AnswerContext) -> list[Answer]:
    """One answer for each task and sample in a file. Bad input raises InputError."""
    return [answer for _, answer in read_subject_answers([path], context)]


def read_subject_answers(paths: Sequence[Path], context: AnswerContext) -> list[tuple[Path, Answer]]:
    """The answers in all of a subject's files, each with the file that holds its code."""
    attempts = [attempt for path in dict.fromkeys(paths) for attempt in _attempts(path, context)]
    return assemble(attempts, context)


def is_answer_file(path: Path, context: AnswerContext | None = None) -> bool:
    """Whether to read a file as answers. A damaged file of records counts, so that it is not lost unseen."""
    context = context or AnswerContext()
    file = _open(path, context)
    is_named_so = file.suffix in _RECORD_SUFFIXES
    if path.name.startswith((".", "~$")):  # temporary files of editors and of macOS
        return False
    if is_named_so and path.name.lower().partition(".")[0] == "samples":
        return True
    try:
        return _format_of(file, context) is not None
    except InputError:
        return is_named_so


def _open(path: Path, context: AnswerContext) -> RecordFile:
    id_key = name_key(context.key("task_id"))
    text_keys = {name_key(context.key(name)) for name in samples.text_fields(context)}

    def is_header(cells: list[str]) -> bool:
        keys = set(map(name_key, cells))
        return id_key in keys or (context.task_id is not None and bool(keys & text_keys))

    return RecordFile(path, is_header)


def _format_of(file: RecordFile, context: AnswerContext) -> Format | None:
    # If the user says which key holds the answer, that wins over a likeness to some benchmark's format.
    mapped = [context.key(name) for name in samples.TEXT_FIELDS if name in context.columns]
    if mapped and not raw_text.matches(file, context) and samples.matches(file, context):
        holds_api_response = any(isinstance(file.first.get(key), dict) for key in mapped)
        if not holds_api_response:
            return samples.FORMAT
    return next((format for format in FORMATS if format.matches(file, context)), None)


def _attempts(path: Path, context: AnswerContext) -> Iterable[Attempt]:
    for name in context.columns:
        if name not in samples.FIELDS:
            raise InputError(
                path,
                f"its column mapping names '{name}', which is no field",
                suggestion(name, samples.FIELDS),
            )
    file = _open(path, context)
    if format := _format_of(file, context):
        return format.read(file, context)
    if not file.records and (file.is_json or file.is_parquet or file.table or not file.source.data.strip()):
        return []
    keys = ", ".join(list(file.first.saved)[:12])
    wanted = " or ".join(f"'{context.key(name)}'" for name in samples.text_fields(context))
    raise file.source.error(
        storable(f"it is in no known format of answers{f' (its keys are {keys})' if keys else ''}"),
        f"Records need '{context.key('task_id')}' and {wanted}: rename their keys, "
        "or map them as columns in study.toml.",
    )
