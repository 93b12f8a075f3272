"""The rows of a report's table, none lost and none shifted."""

import re
from collections.abc import Collection, Iterator

from lintlake.ingest.reports.fields import DamageError
from lintlake.study.tables import Row, Table, is_missing, is_number

_LOG_LINE = re.compile(r"\[(?:\w+\] \[?)?(?:INFO|WARN|WARNING|ERROR)\b|(?:INFO|WARNING|SEVERE): ")
_FLAGS = {"true": 1.0, "false": 0.0}


def width_of(cells: list[str]) -> int:
    """Up to the last cell that is not blank."""
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return end


def data_rows(table: Table) -> list[Row]:
    """The rows under the header, without a tool's log lines."""
    width = width_of(table.header)
    for cells in table.above_header:
        if sum(map(bool, cells)) >= max(3, width - 1) and not _LOG_LINE.match(cells[0]):
            raise DamageError(
                f"a row of data stands above the header: {','.join(cells)[:80]!r}",
                "Move the header to the top.",
            )
    found, in_log = [], False
    for line, cells in table.rows:
        # A log message may go on over several lines.
        in_log = bool(_LOG_LINE.match(cells[0])) or (in_log and sum(map(bool, cells)) < width / 2)
        if not in_log:
            found.append((line, cells))
    return found


def whole_rows(table: Table) -> Iterator[Row]:
    return ((line, fitted(table, line, cells)) for line, cells in data_rows(table))


def fitted(table: Table, line: int, cells: list[str]) -> list[str]:
    """A row with one trimmed cell per column. Only a workbook may leave out its last, blank cells."""
    named, width = width_of(table.header), len(table.header)
    is_short = table.separator is not None and len(cells) < named
    if is_short or width_of(cells) > width:
        raise DamageError(
            f"line {line} has {len(cells)} cells, but the header has {width}",
            "Mend that line, or write the file again.",
        )
    return [cell.strip() for cell in cells[:width]] + [""] * (width - len(cells))


def metric_columns(table: Table, rows: list[Row], skip: Collection[int | None]) -> list[int]:
    """The named columns that hold numbers or flags. One stray word does not make a column text."""

    def is_text(column: int) -> bool:
        filled = [cells[column] for _, cells in rows if not is_missing(cells[column])]
        return bool(filled) and not any(is_number(cell) or cell.lower() in _FLAGS for cell in filled)

    return [at for at, name in enumerate(table.header) if name and at not in skip and not is_text(at)]


def metrics(
    table: Table, row: Row, columns: list[int], undefined_at_minus_one: Collection[str] = ()
) -> dict[str, float | None]:
    line, cells = row
    values: dict[str, float | None] = {}
    for column in columns:
        name, cell = table.header[column], cells[column]
        value = _FLAGS[cell.lower()] if cell.lower() in _FLAGS else table.number(cell, line, name)
        values[name] = None if value == -1 and name.lower() in undefined_at_minus_one else value
    return values


def position_at(table: Table, row: Row, column: int | None, first: int = 1) -> int | None:
    """A line or column counted from `first`, shifted to start at 1."""
    line, cells = row
    if column is None or cells[column] == "-1":
        return None
    number = table.count(cells[column], line, table.header[column])
    return None if number is None or number < first else number - first + 1


def required_at(table: Table, row: Row, column: int) -> str:
    line, cells = row
    if not cells[column]:
        raise DamageError(f"line {line} has no '{table.header[column]}'", "Mend or remove that line.")
    return cells[column]
