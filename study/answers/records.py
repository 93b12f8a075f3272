"""What every reader of samples and model output yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from lintlake.study.answers.other_fields import OtherFields

# `unknown` has code but no finish reason, as in most benchmark files. It counts like `complete`.
AnswerStatus = Literal["complete", "unknown", "truncated", "refused", "errored", "empty"]


def total_tokens(counts: Sequence[int | None]) -> int | None:
    return None if None in counts else sum(filter(None, counts))


class CodeFile(NamedTuple):
    name: str  # relative to the solution, with forward slashes
    code: str


@dataclass(frozen=True, slots=True)
class Answer:
    """One attempt at one task. One without code still has its row, and only the files that it names."""

    task_id: str
    sample: int
    files: tuple[CodeFile, ...]
    status: AnswerStatus = "unknown"
    extraction: str = "code"  # how the code was got
    response: str | None = None  # the raw text, where the code was taken from one
    prose: str | None = None  # the response without its code and its reasoning
    passed: bool | None = None
    compiled: bool | None = None
    finish_reason: str | None = None
    model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    scenario: tuple[tuple[str, str], ...] = ()  # task columns that the file carries
    prompt: str = field(default="", compare=False)  # the record's own, or else the task's
    is_repeat: bool = field(default=False, compare=False)  # it seems to be another record, saved again
    had_choice: bool = False  # the response holds another program, which was left out
    notes: tuple[str, ...] = ()  # what the user should know of how it was read
    other_fields: OtherFields = field(default=(), compare=False)


@dataclass(frozen=True)
class AnswerContext:
    """What the study knows and a file of answers may leave out."""

    prompts: Mapping[str, str] = field(default_factory=dict)  # by task id
    task_ids: Sequence[str] = ()  # in the order of the tasks file
    language: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)  # our field's name to the user's key
    task_id: str | None = None  # where the path names it
    sample: int | None = None
    task_languages: Mapping[str, str] = field(default_factory=dict)  # by task id

    def key(self, name: str) -> str:
        """What the user's records call one of our fields."""
        return self.columns.get(name, name)
