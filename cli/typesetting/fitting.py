"""Fits a finished table to the page, always at 8 points.

It tries one column, then both, wrapping text more and more. Failing that, it divides the columns between
several tables that repeat the rows' names. Rows that pass the foot of the page go on in a further table.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from lintlake.cli.finished.table import FinishedTable
from lintlake.cli.typesetting.text import pieces, width, wrapped

# In points. Each is the smaller of acmart's (sigconf) and IEEEtran's (conference), less a little.
COLUMN, PAGE, HEIGHT = 238.0, 503.0, 590.0
GAP, LINE, MARK = 6.0, 9.6, 4.0
FOR_MARK = 2.0  # what a mark adds to the gap that it hangs in
_CAPTION_LINE, _CAPTION_SCALE = 12.0, 1.45  # a caption may be bold, and 10 points
_ROOMY, _NARROW_IN_COLUMN, _NARROW, _NARROWEST = 240, 100, 60, 20  # the width of a column of text
_SHORT_WORD, _LONGEST_PIECE = 48.0, 62.0  # in a heading, these are kept whole
_MOST_LINES = 14  # of a cell


@dataclass(frozen=True)
class Part:
    """One float. Its rooms are the widths that its columns' text is wrapped to."""

    rooms: dict[int, float]  # by the column's place in the table
    rows: range
    is_wide: bool


def lines_of(text: str, room: float) -> list[str]:
    lines, kept = wrapped(text, room), _MOST_LINES // 2
    return lines if len(lines) <= _MOST_LINES else [*lines[:kept], "…", *lines[1 - kept :]]


def _longest_piece(text: str) -> float:
    parts = [
        part for word in text.split(" ") for part in ([word] if width(word) < _SHORT_WORD else pieces(word))
    ]
    return min(_LONGEST_PIECE, max(map(width, parts)))


def groups_of(table: FinishedTable, rooms: dict[int, float]) -> list[tuple[str, int, float]]:
    """The upper headings, each with its number of columns and their room."""
    spans = [
        (group, [rooms[place] for place in under])
        for group, under in groupby(rooms, lambda place: table.headings[place].group)
    ]
    return [(group, len(under), sum(under) + GAP * (len(under) - 1)) for group, under in spans]


def _n_keys(table: FinishedTable) -> int:
    """How many of the first columns name a row."""
    values = table.definition.values
    names = takewhile(lambda h: h.column not in values if values else not h.is_number, table.headings)
    return max(1, len(list(names)))


def heads_blocks(table: FinishedTable) -> bool:
    """Whether the first column divides the rows into blocks, so that each name need stand only once."""
    names = [row[0].text for row in table.rows]
    is_named_further = _n_keys(table) > 1 and not table.headings[1].is_number
    return is_named_further and len(list(groupby(names))) == len(set(names)) < len(names)


def is_hung(table: FinishedTable, place: int) -> bool:
    """Whether marks hang beside the column's numbers, so that their digits stay in line."""
    return table.headings[place].is_number and any(row[place].mark for row in table.rows)


class Fitting:
    def __init__(self, table: FinishedTable) -> None:
        self._table = table
        self._bodies = [
            max(width(cell.text) + (MARK if cell.mark and not heading.is_number else 0) for cell in cells)
            for heading, cells in zip(table.headings, zip(*table.rows, strict=True), strict=True)
        ]
        self._is_hung = [is_hung(table, place) for place in range(len(table.headings))]
        self._least = [_longest_piece(heading.text) for heading in table.headings]

    def parts(self) -> list[Part]:
        everything = list(range(len(self._bodies)))
        if rooms := self._rooms(everything, COLUMN, _NARROW_IN_COLUMN):
            return list(self._pages(rooms, is_wide=False))
        return [part for rooms in self._divided() for part in self._pages(rooms, is_wide=True)]

    def _divided(self) -> list[dict[int, float]]:
        """The fewest tables that fit both columns, each with a like share of the subjects or columns."""
        headings = self._table.headings
        keys = list(range(min(_n_keys(self._table), len(headings) - 1)))
        units: list[list[int]] = []
        for place in range(len(keys), len(headings)):
            heading = headings[place]
            is_tied = (
                heading.group == headings[place - 1].group if heading.group else "ci_low" in heading.column
            )
            if units and is_tied:
                units[-1].append(place)
            else:
                units.append([place])
        for n in range(1, len(units) + 1):
            shares = [units[k * len(units) // n : (k + 1) * len(units) // n] for k in range(n)]
            columns = [keys + [place for unit in share for place in unit] for share in shares]
            found = [
                self._rooms(places, PAGE, _NARROW if n < len(units) else _NARROWEST) for places in columns
            ]
            if all(found):
                return found
        return [self._rooms_at(places, _NARROWEST, 0) for places in columns]

    def _rooms(self, places: list[int], page: float, narrowest: int) -> dict[int, float]:
        """The roomiest columns that fit, or none. Headings wrap before the rows do."""
        choices = [(_ROOMY, most) for most in (120, 90, 70, 60, 50, 40, 30)]
        choices += [(most, 0) for most in range(_ROOMY, narrowest - 1, -5)]
        gaps = GAP * (len(places) - 1) + FOR_MARK * sum(self._is_hung[place] for place in places) + MARK
        for for_text, for_heading in choices:
            rooms = self._rooms_at(places, for_text, for_heading)
            if sum(rooms.values()) + gaps <= page:
                return rooms
        return {}

    def _rooms_at(self, places: list[int], for_text: float, for_heading: float) -> dict[int, float]:
        rooms = {}
        for place in places:
            heading, body = self._table.headings[place], self._bodies[place]
            rooms[place] = max(
                body if heading.is_number else min(body, for_text),
                min(width(heading.text), for_heading),
                self._least[place],
            )
        last = -1
        for group, n_columns, room in groups_of(self._table, rooms):
            last += n_columns
            rooms[places[last]] += max(0, _longest_piece(group) - room, min(width(group), for_heading) - room)
        return rooms

    def _pages(self, rooms: dict[int, float], *, is_wide: bool) -> Iterator[Part]:
        """Pages of about equal height, so that none holds just a row or two."""
        table = self._table
        heights = [
            LINE * max(len(lines_of(row[place].text, room)) for place, room in rooms.items())
            for row in table.rows
        ]
        if heads_blocks(table):  # there is a space before each new name
            heights = [
                height + LINE / 3 * (n > 0 and table.rows[n][0].text != table.rows[n - 1][0].text)
                for n, height in enumerate(heights)
            ]
        room = max(HEIGHT - self._frame(rooms, PAGE if is_wide else COLUMN), max(heights))
        even = min(room, sum(heights) / math.ceil(sum(heights) / room) + max(heights))
        start, filled = 0, 0.0
        for n, height in enumerate(heights):
            if filled + height > even + 0.01:
                yield Part(rooms, range(start, n), is_wide)
                start, filled = n, 0.0
            filled += height
        yield Part(rooms, range(start, len(heights)), is_wide)

    def _frame(self, rooms: dict[int, float], page: float) -> float:
        """The height of all but the rows."""
        table = self._table
        caption = wrapped(f"Table XXVIII: {table.caption}, part 10 of 10", page / _CAPTION_SCALE)
        lines = (
            max(len(lines_of(table.headings[place].text, room)) for place, room in rooms.items())
            + max(len(lines_of(group, room)) for group, _, room in groups_of(table, rooms))
            + len(wrapped(" ".join(table.notes), page * 0.9))
        )
        return _CAPTION_LINE * len(caption) + LINE * lines
