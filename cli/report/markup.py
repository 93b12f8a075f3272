"""What the page needs to show text and finished tables: code spans, the order of cells, and widths."""

import re
from typing import Any

from markupsafe import Markup

from lintlake.cli.finished.table import Cell, FinishedTable

# In rem. A table that needs more than its place has shows each row as a card.
WIDTHS = (18, 22, 28, 36, 44, 52, 58, 62, 68, 200)
LONGEST_WORD = 18  # a longer one may break anywhere
_LONGEST_IN_HEADING = 9  # the same there, where subjects' names stand above narrow numbers
_LETTER_WIDTH, _PADDING = 0.48, 0.9  # in rem too, as in report.css


def prose(text: str) -> Markup:
    """The audit and many analysers mark code with backticks."""
    parts = re.split(r"`+([^`]+)`+", text)
    return Markup().join(Markup("<code>{}</code>").format(p) if n % 2 else p for n, p in enumerate(parts))


def ranks(table: FinishedTable) -> list[list[int | None]]:
    """For each column, each cell's place by value. An unknown value has none."""
    found = []
    for heading, cells in zip(table.headings, zip(*table.rows, strict=True), strict=True):
        keys = [None if c.value is None else c.value if heading.is_number else _text_key(c) for c in cells]
        places = {key: place for place, key in enumerate(sorted(key for key in keys if key is not None))}
        found.append([places.get(key) for key in keys])
    return found


def _text_key(cell: Cell) -> tuple[Any, ...]:
    """Numbers within text count as numbers: task 2 comes before task 10, and `51-100` before `>200`."""
    parts = re.split("([0-9]+)", re.sub(r"^[^\w(]+", "", cell.text.casefold()))
    return tuple(int(part) if n % 2 else part for n, part in enumerate(parts)), cell.text.startswith(">")


def has_long_word(text: str) -> bool:
    return len(text) > 2 * LONGEST_WORD or _longest_word(text) > LONGEST_WORD


def is_long_heading(text: str) -> bool:
    return _longest_word(text) > _LONGEST_IN_HEADING


def width_needed(table: FinishedTable, *, wrapped: bool) -> int:
    """The least of `WIDTHS` that holds it. Headings and long cells always wrap; the others, if `wrapped`."""
    measure = _longest_word if wrapped else len
    needed = 0.0
    for heading, cells in zip(table.headings, zip(*table.rows, strict=True), strict=True):
        words = [LONGEST_WORD if has_long_word(c.text) else measure(c.text + c.mark) for c in cells]
        in_heading = min(_longest_word(heading.text), _LONGEST_IN_HEADING) + 2  # bold, with an arrow
        needed += max(in_heading, *words) * _LETTER_WIDTH + _PADDING
    return next((width for width in WIDTHS if width >= needed), WIDTHS[-1])


def _longest_word(text: str) -> int:
    """A line also breaks after a hyphen between letters."""
    return max(map(len, re.split(r" |(?<=[a-z]-)(?=[a-z])", text)))
