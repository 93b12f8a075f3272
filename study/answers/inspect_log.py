"""Inspect's evaluation logs, as .json or as an .eval archive."""

import json
import struct
import zipfile
import zlib
from collections.abc import Iterator

from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields, shown, storable
from lintlake.study.answers.other_fields import combined, flattened, keys_of, other_fields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.scenarios import is_text_column, scenario_values
from lintlake.study.source import Source

_ZSTANDARD = 93
_LOCAL_HEADER = struct.Struct("<26xHH")
_HEADERS = ("header.json", "_journal/start.json")  # a run that was interrupted has only the second
_GRADES = {"C": True, "I": False, "P": False, "N": False, "true": True, "false": False}
_READ = keys_of(
    *("id", "epoch", "input", "target", "metadata", "messages", "events", "attachments"),
    *("output.choices", "output.completion", "output.model"),
)
_ATTACHMENT = "attachment://"


def matches(file: RecordFile, context: AnswerContext) -> bool:
    if file.source.is_zip:
        return any(name in _HEADERS for name in file.source.archive().namelist())
    return file.first.has("eval", "version") and isinstance(file.first.get("eval"), dict)


def read(file: RecordFile, context: AnswerContext) -> Iterator[Attempt]:
    logs = (
        [_unpacked(file.source)] if file.source.is_zip else [(r, r.children("samples")) for r in file.records]
    )
    for header, samples in logs:
        if not samples:
            raise file.source.error("this Inspect log holds no samples", "Run it without --no-log-samples.")
        attempts = [_attempt(sample, header) for sample in samples]
        for attempt, passed in zip(attempts, _verdicts(samples, context), strict=True):
            attempt.passed = passed
            yield attempt


def _attempt(sample: Fields, header: Fields) -> Attempt:
    task_id, epoch, output = sample.label("id"), sample.whole("epoch"), sample.child("output")
    if task_id is None or not epoch:
        raise sample.error("a sample lacks its 'id' or its 'epoch' from 1", "Write the log again.")
    attempt = Attempt(sample.path, f"sample '{task_id}', epoch {epoch}", task_id, "", "response", epoch - 1)
    # Scores are about the first choice.
    for choice in output.children("choices")[:1]:
        attempt.text = _content(choice.child("message"), sample.child("attachments"))
        attempt.finish_reason = choice.label("stop_reason")
    if not attempt.text and (sample.get("error") or output.get("error")):
        attempt.stated_ending = attempt.ending if attempt.ending in ("refused", "truncated") else "errored"
    elif sample.get("limit") and not attempt.text:
        attempt.stated_ending = "truncated"
    attempt.model = output.label("model") or header.child("eval").label("model")
    attempt.input_tokens = output.child("usage").whole("input_tokens")
    attempt.output_tokens = output.child("usage").whole("output_tokens")
    attempt.scenario = tuple(
        (storable(name).strip().lower(), value)
        for name, saved in sample.child("metadata").saved.items()
        if not is_text_column(name, [saved])
        for value in scenario_values(saved)
    )
    config = (
        header.child("eval").child("model_generate_config").saved | header.child("plan").child("config").saved
    )
    attempt.other_fields = combined({"": other_fields(sample, _READ), "plan": flattened({"config": config})})
    return attempt


def _content(message: Fields, attachments: Fields) -> str:
    if isinstance(message.get("content"), list):
        texts = [
            block.text("text") or "" for block in message.children("content") if block.get("type") == "text"
        ]
    else:
        texts = [message.text("content") or ""]
    for position, text in enumerate(texts):
        if text.startswith(_ATTACHMENT):
            attached = attachments.text(text.removeprefix(_ATTACHMENT))
            if attached is None:
                raise message.error(f"the log lacks {text[:80]}", "Write the log again.")
            texts[position] = attached
    return "\n".join(texts)


def _verdicts(samples: list[Fields], context: AnswerContext) -> list[bool | None]:
    """A sample's verdict where the scorers that give one agree. Marks on a scale give none."""
    scores = [sample.child("scores") for sample in samples]
    scorers = {name for of_sample in scores for name in of_sample.saved}
    if chosen := context.columns.get("passed"):
        if chosen not in scorers:
            raise samples[0].error(
                f"no scorer is named '{chosen}'", f"Choose from: {', '.join(sorted(scorers))}."
            )
        scorers = {chosen}
    verdicts: list[set[bool]] = [set() for _ in samples]
    for scorer in scorers:
        values = [of_sample.child(scorer).get("value") for of_sample in scores]
        marks = ["?" if isinstance(value, list | dict) else shown(value) for value in values]
        grades = _GRADES | ({"1": True, "0": False} if set(marks) <= {"1", "0", "", *_GRADES} else {})
        for of_sample, mark in zip(verdicts, marks, strict=True):
            if mark in grades:
                of_sample.add(grades[mark])
    return [min(of_sample) if len(of_sample) == 1 else None for of_sample in verdicts]


def _unpacked(source: Source) -> tuple[Fields, list[Fields]]:
    archive = source.archive()
    # A sample that was logged again is stored again under its name; the last one holds.
    members = {member.filename: member for member in archive.infolist()}
    header = next(members[name] for name in _HEADERS if name in members)
    samples = [
        member for name, member in members.items() if name.startswith("samples/") and name.endswith(".json")
    ]
    return _member(source, archive, header), [_member(source, archive, member) for member in samples]


def _member(source: Source, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Fields:
    try:
        data = _zstandard(source.data, member) if member.compress_type == _ZSTANDARD else archive.read(member)
        value = json.loads(data)
        if not isinstance(value, dict):
            raise ValueError("not a JSON object")
    except Exception as cause:  # each decompressor has error types of its own
        raise source.error(
            storable(f"its part {member.filename} is damaged ({cause})"), "Copy the log again."
        ) from cause
    return Fields(source.path, member.filename, value)


def _zstandard(archive: bytes, member: zipfile.ZipInfo) -> bytes:
    """A member that `zipfile` cannot unpack before Python 3.14."""
    import zstandard

    name_size, extra_size = _LOCAL_HEADER.unpack_from(archive, member.header_offset)
    start = member.header_offset + _LOCAL_HEADER.size + name_size + extra_size
    packed = archive[start : start + member.compress_size]
    with zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True) as stream:
        data = stream.read(member.file_size)
    if zlib.crc32(data) != member.CRC:
        raise ValueError("its checksum is wrong")
    return data


FORMAT = Format("Inspect log", matches, read)
