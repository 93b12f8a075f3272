"""Anthropic's messages and batch results."""

from dataclasses import replace

from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.providers import (
    batch_format,
    failed,
    failed_if_silent,
    joined_text,
    response_format,
)

_INPUT_TOKENS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def is_message(body: Fields) -> bool:
    return body.get("type") == "message" and body.has("content")


def _is_batch_line(line: Fields) -> bool:
    return line.has("custom_id") and isinstance(line.get("result"), dict)


def read_message(body: Fields, blank: Attempt) -> list[Attempt]:
    usage = body.child("usage")
    inputs = [count for count in map(usage.whole, _INPUT_TOKENS) if count is not None]
    attempt = replace(
        blank,
        text=joined_text(body.children("content"), "text"),
        finish_reason=body.label("stop_reason"),
        model=body.label("model"),
        input_tokens=sum(inputs) if inputs else None,
        output_tokens=usage.whole("output_tokens"),
    )
    return [failed_if_silent(attempt)]


def _batch_line(line: Fields, blank: Attempt) -> list[Attempt]:
    result = line.child("result")
    outcome = result.label("type") or "error"
    if outcome != "succeeded":
        return [failed(blank, outcome)]
    return read_message(result.child("message"), blank)


MESSAGE = response_format("Anthropic message", is_message, read_message)
BATCH = batch_format("Anthropic batch", _is_batch_line, _batch_line)
