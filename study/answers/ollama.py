"""The responses of Ollama's own API, `generate` and `chat`."""

from collections.abc import Iterable
from dataclasses import replace

from lintlake.study.answers.attempts import Attempt, Format
from lintlake.study.answers.fields import Fields
from lintlake.study.answers.providers import failed, response_format
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext

# With one of these, it is a record of ours that kept some of Ollama's fields.
_OUR_FIELDS = ("code", "completion", "file", "language", "prompt", "finish_reason")


def _is_response(body: Fields) -> bool:
    has_text = isinstance(body.get("message"), dict) or isinstance(body.get("response"), str)
    return body.has("done", "model") and has_text and not any(map(body.has, _OUR_FIELDS))


def _read_response(body: Fields, blank: Attempt) -> list[Attempt]:
    attempt = replace(
        blank,
        text=body.child("message").text("content") or body.text("response") or "",
        finish_reason=body.label("done_reason"),
        model=body.label("model"),
        input_tokens=body.whole("prompt_eval_count"),
        output_tokens=body.whole("eval_count"),
    )
    return [failed(attempt, "not done") if body.flag("done") is False else attempt]


_RESPONSES = response_format("Ollama response", _is_response, _read_response)


def _read(file: RecordFile, context: AnswerContext) -> Iterable[Attempt]:
    pieces = [record for record in file.records if record.get("done") is False]
    if len(pieces) > 1 and len(pieces) * 2 > len(file.records):
        raise pieces[0].error(
            "it is a piece of a stream, and each piece would count as an answer",
            'Join each answer\'s pieces, or ask with "stream": false.',
        )
    return _RESPONSES.read(file, context)


FORMAT = Format(_RESPONSES.name, _RESPONSES.matches, _read)
