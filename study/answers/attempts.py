"""What a format's reader yields: an attempt as the file states it, before numbering and extraction."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from lintlake.study.answers.endings import Ending, ending_of
from lintlake.study.answers.fields import storable
from lintlake.study.answers.other_fields import OtherFields
from lintlake.study.answers.record_file import RecordFile
from lintlake.study.answers.records import AnswerContext
from lintlake.study.errors import InputError

# `code` is kept as it is; a `response` is searched for code; a `completion` may continue a prompt.
TextKind = Literal["code", "response", "completion"]
# A `result` repeats a sample with its verdict; a `raw` one repeats it as it was before sanitising.
Role = Literal["sample", "result", "raw"]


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
    other_fields: OtherFields = ()
    note: str | None = None  # what the user should know of how it was read

    @property
    def ending(self) -> Ending | None:
        return self.stated_ending or ending_of(self.finish_reason)

    def error(self, cause: str, mend: str) -> InputError:
        return InputError(self.path, storable(f"{self.place}: {cause}"), mend)


class Format(NamedTuple):
    name: str
    matches: Callable[[RecordFile, AnswerContext], bool]
    read: Callable[[RecordFile, AnswerContext], Iterable[Attempt]]
