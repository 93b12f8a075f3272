"""What a format's reader yields: an attempt as the file states it, before numbering and extraction."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from lintlake.study.answers.fields import storable
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.errors import InputError
from lintlake.study.tables import name_key

# `code` is kept as it is; a `response` is searched for code; a `completion` may continue a prompt.
TextKind = Literal["code", "response", "completion"]
# A `result` repeats a sample with its verdict; a `raw` one repeats it as it was before sanitising.
Role = Literal["sample", "result", "raw"]
Ending = Literal["complete", "truncated", "refused", "errored"]

_ENDINGS: dict[Ending, str] = {
    "complete": "stop end_turn stop_sequence completed complete eos eos_token",
    "truncated": "length max_tokens max_output_tokens model_length model_context_window_exceeded incomplete "
    "truncated pause_turn",
    "refused": "refusal refused content_filter safety recitation blocklist prohibited_content spii",
    "errored": "error errored failed canceled cancelled expired abort aborted in_progress queued "
    "timeout network_error server_error insufficient_system_resource "
    # Gemini's, with which it withholds or breaks off the answer.
    "other malformed_response malformed_function_call unexpected_tool_call missing_thought_signature "
    "pup_limited_disabled",
}
_ENDING_OF = {name_key(reason): ending for ending, reasons in _ENDINGS.items() for reason in reasons.split()}


def ending_of(finish_reason: str | None) -> Ending | None:
    return _ENDING_OF.get(name_key((finish_reason or "").removeprefix("FinishReason.")))


@dataclass(slots=True)
class Attempt:
    path: Path
    place: str
    task_id: str
    text: str
    kind: TextKind
    sample: int | None = None
    choice: int = 0  # its position among the answers to one request
    request_id: str | None = None
    role: Role = "sample"
    file: str | None = None
    language: str | None = None
    prompt: str | None = None
    closing: str = ""  # what the benchmark's tests add to close the program
    response: str | None = None  # the raw text, where `text` was already taken from it
    finish_reason: str | None = None
    stated_ending: Ending | None = None  # where the file shows it other than by a finish reason
    passed: bool | None = None
    compiled: bool | None = None
    model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    scenario: tuple[tuple[str, str], ...] = ()

    @property
    def ending(self) -> Ending | None:
        return self.stated_ending or ending_of(self.finish_reason)

    def error(self, cause: str, mend: str) -> InputError:
        return InputError(self.path, storable(f"{self.place}: {cause}"), mend)


class Format(NamedTuple):
    name: str
    matches: Callable[[RecordFile, AnswerContext], bool]
    read: Callable[[RecordFile, AnswerContext], Iterable[Attempt]]
