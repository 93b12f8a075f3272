"""From a query's rows to a finished table: subjects across, marks, notes and the caption's n."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Any

from lintlake.cli.finished.columns import SIGNIFICANT, USUAL_FOLDS, Column, columns_of, reason_of
from lintlake.cli.finished.definitions import TableDefinition
from lintlake.cli.finished.table import Cell, FinishedTable, Heading
from lintlake.cli.records import Record
from lintlake.cli.wording import UNKNOWN, clipped, listed

AVERAGE = "(average)"
_LONGEST_FOLDED = 80
# Until the table is whole, it is a list of these: a heading, and the cells under it.
Strip = tuple[Heading, list[Cell]]


class Finishing:
    def __init__(self, definition: TableDefinition, baseline: str | None, *, compares_counts: bool) -> None:
        self._definition, self._baseline, self._compares_counts = definition, baseline, compares_counts

    def table(
        self, sql: str, found: list[Record], most: int | None, total: int | None = None
    ) -> FinishedTable:
        """`total` is the number of the query's rows, if `found` holds only the first."""
        definition = self._definition
        names = [name for name in found[0] if name != definition.each]
        columns = columns_of(names, definition, compares_counts=self._compares_counts)
        lines = self._lines(columns, found)
        total, lines = total or len(lines), lines[:most]
        strips = list(self._across(columns, lines) if definition.across else _down(columns, lines))
        known = [strip for strip in strips if any(cell.value is not None for cell in strip[1])]
        is_whole = len(lines) == total
        kept, notes = self._folded(known, (*USUAL_FOLDS, *definition.folds) if is_whole else ())
        headings = [heading for heading, _ in kept]
        rows = [list(row) for row in zip(*(cells for _, cells in kept), strict=True)]
        notes = [definition.note, *notes, *self._vanished(strips, known), *self._marks(headings, rows)]
        if any(cell.text == UNKNOWN for row in rows for cell in row):
            notes.append("A dash is unknown or undefined, never zero.")
        if not is_whole:
            notes.append(f"The first {len(lines):,} of {total:,} rows.")
        n = self._n([record for line in lines for record in line])
        return FinishedTable(definition, n, [*filter(None, notes)], sql, headings, rows, total)

    def _keys(self, columns: list[Column]) -> list[Column]:
        others = (self._definition.across, self._definition.n[0], *self._definition.values)
        return [column for column in columns if column.name not in others]

    def _lines(self, columns: list[Column], found: list[Record]) -> list[list[Record]]:
        """The records that make up each row."""
        if not self._definition.across:
            return [[record] for record in found]
        keys, lines = self._keys(columns), dict[tuple[Any, ...], list[Record]]()
        for record in found:
            lines.setdefault(tuple(record[key.name] for key in keys), []).append(record)
        return list(lines.values())

    def _across(self, columns: list[Column], lines: list[list[Record]]) -> Iterator[Strip]:
        definition, named = self._definition, {column.name: column for column in columns}
        top = named[str(definition.across)]
        yield from _down(self._keys(columns), lines)
        n = named.get(definition.n[0])
        sizes = _sizes_above(n, top, lines) if n else {}
        if n and not sizes:
            yield Heading(n.heading, n.name, True), [_range_cell(n, line) for line in lines]
        placed = [{record[top.name]: record for record in line} for line in lines]
        if any(len(row) < len(line) for row, line in zip(placed, lines, strict=True)):
            raise ValueError(f"The SQL of {definition.name} gives two rows for one cell.")
        tops = list(dict.fromkeys(value for row in placed for value in row))
        if top.name == "subject":
            tops.sort(key=lambda subject: (subject != self._baseline, subject == AVERAGE, subject))
        for value in tops:
            label = top.text({top.name: value}) + sizes.get(value, "")
            missing = dict.fromkeys(lines[0][0]) | dict.fromkeys(definition.values, definition.absent)
            for column in map(named.__getitem__, definition.values):
                cells = [_cell(column, row.get(value, missing)) for row in placed]
                if len(definition.values) == 1:
                    yield Heading(label, column.name, _are_numbers(cells)), cells
                else:
                    yield Heading(column.heading, column.name, _are_numbers(cells), label), cells

    def _folded(self, strips: list[Strip], folds: tuple[str, ...]) -> tuple[list[Strip], list[str]]:
        """A column that says the same in every row is said once."""
        definition, kept, notes, zeros = self._definition, [], [], []
        for heading, cells in strips:
            is_constant = len({cell.text for cell in cells}) == 1 and heading.column not in definition.values
            if is_constant and heading.column == definition.n[0]:
                continue  # the caption has it
            if not is_constant or heading.column not in folds or len(cells[0].text) > _LONGEST_FOLDED:
                kept.append((heading, cells))
            elif cells[0].value == 0 and heading.is_number:
                zeros.append(heading.text[0].lower() + heading.text[1:])
            else:
                notes.append(f"{heading.text}: {cells[0].text}.")
        if zeros:
            notes.append(f"Zero throughout: {'; '.join(zeros)}.")
        return (kept, notes) if len(kept) > 1 else (strips, [])

    def _vanished(self, strips: list[Strip], known: list[Strip]) -> Iterator[str]:
        """A subject across the top must not go unnoticed because all of its columns are unknown."""
        before, after = (
            [h.group or h.text for h, _ in among if h.column in self._definition.values]
            for among in (strips, known)
        )
        if gone := [top for top in dict.fromkeys(before) if top not in after]:
            yield f"Unknown throughout: {listed([clipped(top, 80) for top in gone])}."

    def _marks(self, headings: list[Heading], rows: list[list[Cell]]) -> Iterator[str]:
        """Letters the cells that a reason explains, and yields the notes on all marks."""
        if any(cell.record.get(SIGNIFICANT) is not None for row in rows for cell in row):
            is_met = any(cell.mark for row in rows for cell in row)
            meaning = self._definition.significance
            yield f"* Significant {meaning}." if is_met else f"Nothing here is significant {meaning}."
        letters: dict[str, str] = {}
        for row in rows:
            for own in _by_record(headings, row, self._definition.values):
                if reason := reason_of(row[own[0]].record):
                    place = next((place for place in own if row[place].value is None), own[-1])
                    if not row[place].mark:
                        letter = letters.setdefault(reason, _letter(len(letters)))
                        row[place] = row[place]._replace(mark=letter)
        yield from (f"({letter}) {reason}." for reason, letter in letters.items())

    def _n(self, shown: list[Record]) -> str:
        column, noun = self._definition.n
        sizes = [int(record[column]) for record in shown if record.get(column) is not None]
        if not sizes:
            return ""
        least = f"{min(sizes):,} to " if min(sizes) < max(sizes) else ""
        if max(sizes) != 1:
            noun += "es" if noun.endswith(("ch", "s", "x")) else "s"
        return f"n = {least}{max(sizes):,} {noun}"


def _cell(column: Column, record: Record) -> Cell:
    is_marked = column.is_marked and record[SIGNIFICANT] and record[column.name] is not None
    return Cell(column.text(record), record[column.name], record, "*" if is_marked else "")


def _sizes_above(n: Column, top: Column, lines: list[list[Record]]) -> dict[Any, str]:
    """Where n differs only from subject to subject, it is said beside their names."""
    pairs = {(record[top.name], n.text(record)) for line in lines for record in line}
    sizes = dict(pairs)
    if len(sizes) < len(pairs) or len(set(sizes.values())) == 1:
        return {}
    return {value: f" (n\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{size})" for value, size in sizes.items()}


def _range_cell(column: Column, line: list[Record]) -> Cell:
    """Subjects may be compared on different numbers of tasks."""
    known = sorted(
        (record for record in line if record[column.name] is not None), key=lambda r: r[column.name]
    )
    ends = [_cell(column, record) for record in (known[:1] + known[-1:] or line[:1])]
    return ends[-1]._replace(text="\u2013".join(dict.fromkeys(end.text for end in ends)))


def _are_numbers(cells: list[Cell]) -> bool:
    return not any(isinstance(cell.value, str | bool) for cell in cells)


def _down(columns: list[Column], lines: list[list[Record]]) -> Iterator[Strip]:
    for column in columns:
        cells = [_cell(column, line[0]) for line in lines]
        yield Heading(column.heading, column.name, _are_numbers(cells)), cells


def _by_record(headings: list[Heading], row: list[Cell], values: list[str]) -> list[list[int]]:
    """The places of the row's cells, for each record that it shows."""
    places: dict[int, list[int]] = {}
    for place, (heading, cell) in enumerate(zip(headings, row, strict=True)):
        if not values or heading.column in values:
            places.setdefault(id(cell.record), []).append(place)
    return list(places.values())


def _letter(number: int) -> str:
    return ascii_lowercase[number % 26] * (number // 26 + 1)
