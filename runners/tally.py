"""Notes that keep their counts, so that what several workers say adds up to what one run would say."""

from collections.abc import Sequence
from typing import Self

from lintlake.study.solutions import examples


class Example(str):
    """Words about the first case. They do not tell one note from another."""


Part = str | int | set[str]


class Tally(str):
    """Text that is put together from words, counts, sets of tasks and examples."""

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> Self:
        made = super().__new__(cls, "".join(map(_shown, parts)))
        made.parts = parts
        return made


def _shown(part: Part) -> str:
    if isinstance(part, set):
        return examples(part)
    return f"{part:,}" if isinstance(part, int) else part


def kind_of(note: str) -> tuple[str, ...]:
    """What notes must have in common to be added up."""
    parts = note.parts if isinstance(note, Tally) else (note,)
    return tuple(part for part in parts if isinstance(part, str) and not isinstance(part, Example))


def leading_count(note: str) -> int:
    first = note.parts[0] if isinstance(note, Tally) else note
    return first if isinstance(first, int) else 0


def added_up(notes: Sequence[str]) -> str:
    """Notes of one kind, in the order of their tasks."""
    tallies = [note.parts for note in notes if isinstance(note, Tally)]
    return Tally(*map(_total, zip(*tallies, strict=True))) if tallies else notes[0]


def _total(parts: Sequence[Part]) -> Part:
    if isinstance(parts[0], set):
        return set[str]().union(*(part for part in parts if isinstance(part, set)))
    if isinstance(parts[0], int):
        return sum(part for part in parts if isinstance(part, int))
    return parts[0]
