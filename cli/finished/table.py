"""A finished table, in no format. All of its text is plain, and a writer escapes it."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from lintlake.cli.finished.definitions import TableDefinition
from lintlake.cli.records import Record


class Cell(NamedTuple):
    text: str
    value: Any  # to sort by: as the mart has it, an interval's low end, or None if unknown
    record: Record  # the row of the SQL that it shows
    mark: str = ""  # `*` for significance, or a letter; a note explains each

    @property
    def marked(self) -> str:
        """For a format without superscripts."""
        return f"{self.text} ({self.mark})" if self.mark.isalpha() else self.text + self.mark


class Heading(NamedTuple):
    text: str
    column: str  # of the SQL
    is_number: bool
    group: str = ""  # what stands above it and its neighbours, such as a subject

    @property
    def whole(self) -> str:
        """For a format with one row of headings."""
        return f"{self.group}: {self.text}" if self.group else self.text


@dataclass(frozen=True)
class FinishedTable:
    definition: TableDefinition
    n: str  # such as "n = 28 to 30 tasks"; empty for a listing
    notes: list[str]  # sentences that belong under it
    sql: str
    headings: list[Heading]
    rows: list[list[Cell]]
    n_rows: int  # before any were left out

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def caption(self) -> str:
        return f"{self.title} ({self.n})" if self.n else self.title

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The upper row of headings, each with the number of columns under it; empty if there is none."""
        spans = [(group, len(list(under))) for group, under in groupby(h.group for h in self.headings)]
        return spans if any(group for group, _ in spans) else []
