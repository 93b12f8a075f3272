"""Tables as people save them: any separator, a title above the header, empty rows, or .xlsx."""

import csv
import io
import math
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from functools import lru_cache
from itertools import islice
from weakref import WeakKeyDictionary

from lintlake.study import limits
from lintlake.study.errors import suggestion
from lintlake.study.source import Source

Row = tuple[int, list[str]]
HeaderTest = Callable[[list[str]], bool]

_HEADER_SEARCH_ROWS = 30
_SHEET_ROWS = 2**20  # all that Excel has
# What R, pandas and Excel write for a missing value. Where only a number or a verdict can stand, more is.
NOT_AVAILABLE = frozenset(("NA", "N/A", "n/a", "<NA>", "#N/A", "#NA", "#NV", "nan", "NaT"))
_MISSING = {"", "null", "none", "-", "-nan", *map(str.casefold, NOT_AVAILABLE)}
_TRUE = ("true", "t", "1", "1.0", "yes", "y", "pass", "passed", "ok", "success", "correct", "wahr", "vrai")
_FALSE = ("false", "f", "0", "0.0", "no", "n", "fail", "failed", "failure", "incorrect", "falsch", "faux")
VERDICTS = dict.fromkeys(_TRUE, True) | dict.fromkeys(_FALSE, False)
_MERGED_RANGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", re.ASCII)
_NO_DATA = re.compile(r"(```[a-z]*)?")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
# Several readers look for their table in one workbook, which is slow to open.
_SHEETS: WeakKeyDictionary[Source, list[list[list[str]]]] = WeakKeyDictionary()

csv.field_size_limit(limits.MAX_CODE_BYTES)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What two spellings of one column name share: `Task ID`, `task_id` and `taskId` agree."""
    return re.sub(r"[\s_\-.]+", "", name).casefold()


def has_columns(*names: str) -> HeaderTest:
    wanted = {name_key(name) for name in names}
    return lambda cells: wanted <= {name_key(cell) for cell in cells}


@dataclass(frozen=True)
class Table:
    """Cells are text as saved. A row keeps its line number and may be ragged."""

    source: Source
    header: list[str]
    rows: list[Row]
    above_header: list[list[str]]
    separator: str | None  # None for a workbook

    def find(self, *names: str) -> int | None:
        """The position of the first of these columns that the table has."""
        keys = [name_key(cell) for cell in self.header]
        return next((keys.index(key) for key in map(name_key, names) if key in keys), None)

    def require(self, name: str) -> int:
        position = self.find(name)
        if position is None:
            raise self.source.error(f"it has no column '{name}'", suggestion(name, filter(None, self.header)))
        return position

    def number(self, cell: str, line: int, column: str) -> float | None:
        """A cell's number, with a decimal point or comma; None where it is missing."""
        text = re.sub(r"(?<=\d)[ \u00a0\u202f'](?=\d{3}\b)", "", cell.strip())
        if text.casefold() in _MISSING:
            return None
        if re.fullmatch(r"[1-9]\d{0,2}" + (r"[.,]" if self.separator == ";" else ",") + r"\d{3}", text):
            raise self.source.error(
                f"line {line}, column '{column}': '{cell}' could be a decimal or have a thousands separator",
                "Save numbers without thousands separators, and with more or fewer than three decimals.",
            )
        text = text.replace(",", ".")
        if not _NUMBER.fullmatch(text) or not math.isfinite(float(text)):
            raise self.source.error(
                f"line {line}, column '{column}': '{cell}' is not a number", "Mend or empty that cell."
            )
        return float(text)

    def count(self, cell: str, line: int, column: str) -> int | None:
        """A cell's whole number from 0; None where it is missing."""
        if cell.isascii() and cell.isdigit() and len(cell) < 10:
            return int(cell)
        value = self.number(cell, line, column)
        if value is not None and not (0 <= value < 2**31 and value.is_integer()):
            raise self.source.error(
                f"line {line}, column '{column}': '{cell}' is not a whole number from 0", "Mend that cell."
            )
        return None if value is None else int(value)


def cell_at(cells: Sequence[str], position: int | None) -> str:
    """A trimmed cell; empty for a column that is absent or a row that ends early."""
    return cells[position].strip() if position is not None and position < len(cells) else ""


def find_table(source: Source, is_header: HeaderTest, *, quoted: bool = True) -> Table | None:
    """The table under the first row that `is_header` accepts, or None. Repeated headers are dropped."""
    return next(find_tables(source, is_header, quoted=quoted), None)


def find_tables(source: Source, is_header: HeaderTest, *, quoted: bool = True) -> Iterator[Table]:
    """As `find_table`, for every sheet of a workbook that has such a table."""
    for separator, rows in _readings(source, quoted):
        above: list[list[str]] = []
        for _, cells in _head(rows):
            header = [cell.strip() for cell in cells]
            if is_header(header):
                break
            above.append(header)
        else:
            continue
        try:
            body = [row for row in rows if not _repeats(header, row[1])]
        except csv.Error as cause:
            raise source.error(
                f"it is not a complete CSV file ({cause})", "Look for an unclosed quote, or save it again."
            ) from cause
        # A heading that is merged down two rows has the other columns' names beside its lower half.
        while separator is None and body:
            lower = [cell.strip() for cell in body[0][1]]
            if not is_header([cell for cell, upper in zip(lower, header, strict=False) if cell == upper]):
                break
            above.append(header)
            header, body = lower, body[1:]
        yield Table(source, header, body, above, separator)
        if separator is not None:
            return


def header_candidates(source: Source) -> Iterator[list[list[str]]]:
    """The first rows of each sheet, or under each separator, for a table whose header has no fixed names."""
    for _, rows in _readings(source, quoted=True):
        yield [[cell.strip() for cell in cells] for _, cells in _head(rows)]


def is_missing(cell: str) -> bool:
    return cell.strip().casefold() in _MISSING


def text_at(cells: Sequence[str], position: int | None) -> str:
    """As `cell_at`, for a cell that can be missing."""
    cell = cell_at(cells, position)
    return "" if cell in NOT_AVAILABLE else cell


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip().replace(",", ".")))


def _head(rows: Iterator[Row]) -> Iterator[Row]:
    # Under the wrong separator, quotes are out of place.
    with suppress(csv.Error):
        yield from islice(rows, _HEADER_SEARCH_ROWS)


def _repeats(header: list[str], cells: list[str]) -> bool:
    return cells[0].strip() == header[0] and [cell.strip() for cell in cells] == header


def _readings(source: Source, quoted: bool) -> Iterator[tuple[str | None, Iterator[Row]]]:
    if source.is_zip:
        if source not in _SHEETS:
            _SHEETS[source] = _sheets(source)
        yield from ((None, _filled(enumerate(sheet, 1))) for sheet in _SHEETS[source])
        return
    # The separator that splits most is tried first, so that a one-column reading comes last.
    start = source.text[:8192].splitlines()
    for separator in sorted(",;\t|", key=lambda mark: -sum(mark in line for line in start)):
        yield separator, _filled(_delimited(source.text, separator, quoted))


def _delimited(text: str, separator: str, quoted: bool) -> Iterator[Row]:
    reader = csv.reader(
        # Lazily, since most readings end after a few rows. Files joined with `cat` keep their BOMs.
        (line[0].removeprefix("\ufeff") for line in _LINE.finditer(text)),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=quoted,
        strict=True,
    )
    for cells in reader:
        yield reader.line_num, cells


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    """Without empty rows, or the fence around a table that was pasted from Markdown."""
    return (row for row in rows if not _NO_DATA.fullmatch("".join(row[1]).strip()))


def _sheets(source: Source) -> list[list[list[str]]]:
    import openpyxl

    if "xl/workbook.xml" not in source.archive().namelist():
        return []
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                rows = [
                    [_shown(cell.value, cell.number_format) for cell in row]
                    # A damaged row number would otherwise be padded up to without end.
                    for row in islice(sheet.iter_rows(), _SHEET_ROWS)
                ]
                # openpyxl gives merged ranges only when it loads a workbook for editing, cell by cell.
                _fill_merged(rows, source.archive().read(sheet._worksheet_path))  # type: ignore[attr-defined]
                sheets.append(rows)
            return sheets
    except Exception as cause:  # openpyxl has no error type of its own for damaged parts
        raise source.error(f"it is a damaged workbook ({cause})", "Save it again, or as CSV.") from cause


def _fill_merged(rows: list[list[str]], sheet_xml: bytes) -> None:
    """A cell that is merged downwards belongs to every row that it spans, unless that row is empty."""
    from openpyxl.utils import column_index_from_string

    for letters, first, last in _MERGED_RANGE.findall(sheet_xml):
        column = column_index_from_string(letters.decode()) - 1
        spanned = rows[int(first) - 1 : int(last)]
        for row in filter(any, spanned[1:]):
            row.extend([""] * (column + 1 - len(row)))
            row[column] = row[column] or cell_at(spanned[0], column)


def _shown(value: object, number_format: str | None) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and number_format and set(number_format) == {"0"}:
        return str(value).zfill(len(number_format))  # an id such as 007
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)
