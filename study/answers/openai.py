"""OpenAI's chat completions, responses and batch results, and the servers that imitate them."""

from dataclasses import replace

from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.endings import ending_of
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.providers import (
    batch_format,
    failed,
    failed_if_silent,
    joined_text,
    of_choice,
    response_format,
)


def is_chat(body: Fields) -> bool:
    return body.get("object") in ("chat.completion", "text_completion") or body.has("choices", "model")


def _is_response(body: Fields) -> bool:
    return bool(body.get("object") == "response")


def _is_batch_line(line: Fields) -> bool:
    return line.has("custom_id") and (line.has("response") or line.has("error"))


def read_chat(body: Fields, blank: Attempt) -> list[Attempt]:
    usage, attempts = body.child("usage"), []
    for choice in sorted(body.children("choices"), key=lambda choice: choice.whole("index") or 0):
        message = choice.child("message")
        attempt = replace(
            of_choice(blank, choice),
            finish_reason=choice.label("finish_reason"),
            model=body.label("model"),
            input_tokens=usage.whole("prompt_tokens"),
            output_tokens=usage.whole("completion_tokens"),
        )
        if refusal := message.text("refusal"):
            attempt.text, attempt.stated_ending = refusal, "refused"
        elif isinstance(message.get("content"), list):
            attempt.text = joined_text(message.children("content"), "text")
        elif choice.has("text") and not message.saved:
            attempt.text, attempt.kind = choice.text("text") or "", "completion"
        else:
            attempt.text = message.text("content") or ""
        # OpenRouter reports a failure beside the text, or only in the words of the provider behind it.
        native = choice.get("native_finish_reason")
        if isinstance(native, str) and ending_of(native) == "errored":
            attempt = failed(attempt, native)
        elif choice.get("error") or body.get("error"):
            attempt = failed(attempt, "error")
        attempts.append(failed_if_silent(attempt))
    if not attempts and body.get("error"):
        return [failed(blank, "error")]
    return attempts


def _response(body: Fields, blank: Attempt) -> list[Attempt]:
    # Commentary is what a model says while it works.
    messages = [
        item.children("content")
        for item in body.children("output")
        if item.get("type") == "message" and item.get("phase") != "commentary"
    ]
    refusals = [
        part.text("refusal") or "" for parts in messages for part in parts if part.get("type") == "refusal"
    ]
    usage = body.child("usage")
    attempt = replace(
        blank,
        text="\n\n".join(
            [*filter(None, (joined_text(parts, "output_text") for parts in messages)), *refusals]
        ),
        finish_reason=body.child("incomplete_details").label("reason") or body.label("status"),
        stated_ending="refused" if refusals else None,
        model=body.label("model"),
        input_tokens=usage.whole("input_tokens"),
        output_tokens=usage.whole("output_tokens"),
    )
    if attempt.ending is None and body.get("status") == "incomplete":
        attempt.stated_ending = "truncated"
    return [attempt]


def _batch_line(line: Fields, blank: Attempt) -> list[Attempt]:
    response = line.child("response")
    status = response.whole("status_code")
    if not response.saved or status not in (200, None):
        code = line.child("error").label("code") if isinstance(line.get("error"), dict) else None
        return [failed(blank, code or (f"http_{status}" if status else "error"))]
    body = response.child("body")
    if _is_response(body):
        return _response(body, blank)
    if is_chat(body):
        return read_chat(body, blank)
    raise line.error("its body is no chat completion or response", "Keep only batches of answers here.")


CHAT = response_format("OpenAI chat completion", is_chat, read_chat)
RESPONSE = response_format("OpenAI response", _is_response, _response)
BATCH = batch_format("OpenAI batch", _is_batch_line, _batch_line)
