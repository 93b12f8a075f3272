"""Gemini's generateContent responses and batch results, from REST or from the Python SDK."""

from dataclasses import replace

from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.endings import GEMINI_NUMBERS, VERTEX_NUMBERS, ending_of
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.providers import (
    batch_format,
    failed,
    failed_if_silent,
    of_choice,
    response_format,
)


def is_response(body: Fields) -> bool:
    candidates = body.get("candidates")
    if isinstance(candidates, list) and candidates:
        return isinstance(candidates[0], dict)
    return body.has("promptFeedback") or body.has("usageMetadata")


def _is_batch_line(line: Fields) -> bool:
    is_outcome = isinstance(line.get("response"), dict) or line.has("error") or line.has("status")
    return line.has("key") and is_outcome and not line.has("task_id")


def read_response(body: Fields, blank: Attempt) -> list[Attempt]:
    usage = body.child("usageMetadata")
    # Other providers count reasoning as output.
    outputs = [n for n in map(usage.whole, ("candidatesTokenCount", "thoughtsTokenCount")) if n is not None]
    blank = replace(
        blank,
        model=body.label("modelVersion"),
        input_tokens=usage.whole("promptTokenCount"),
        output_tokens=sum(outputs) if outputs else None,
    )
    numbering = VERTEX_NUMBERS if body.get("createTime") else GEMINI_NUMBERS  # only Vertex AI has that field
    attempts = []
    for candidate in body.children("candidates"):
        parts = candidate.child("content").children("parts")
        text = "".join(part.text("text") or "" for part in parts if not part.get("thought"))
        reason = candidate.label("finishReason")
        attempts.append(
            replace(
                of_choice(blank, candidate),
                text=text,
                finish_reason=reason,
                stated_ending=ending_of(reason, numbering),
            )
        )
    reason = body.child("promptFeedback").label("blockReason")
    if reason and reason != "0" and not attempts:
        return [replace(blank, finish_reason=reason, stated_ending="refused")]
    return [failed_if_silent(attempt) for attempt in attempts or [blank]]


def _batch_line(line: Fields, blank: Attempt) -> list[Attempt]:
    response = line.child("response")
    return read_response(response, blank) if is_response(response) else [failed(blank, "error")]


RESPONSE = response_format("Gemini response", is_response, read_response)
BATCH = batch_format("Gemini batch", _is_batch_line, _batch_line)
