"""XLSX, in which text is always a text cell and Excel's limits lose nothing unannounced."""

import math
import re
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import xlsxwriter

from lintlake.cli.exporting.tables import Table
from lintlake.study.errors import LintlakeError

_SHEET_ROWS = 1_048_575  # below the header
_SHEET_COLUMNS = 16_384
_CELL_UNITS = 32_767  # of UTF-16
_EXACT_DIGITS = 15
_CUT = " [cut]"


def write_workbook(table: Table, path: Path, notes: list[str], *, sheet_rows: int = _SHEET_ROWS) -> int:
    if len(table.columns) > _SHEET_COLUMNS:
        raise LintlakeError(f"{table.name} has more columns than a sheet holds. Export it as CSV.")
    rows = cut = 0
    options = {"constant_memory": True, "tmpdir": str(path.parent), "use_zip64": True}
    with xlsxwriter.Workbook(path, options) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        bold, plain = book.add_format({"bold": True}), book.add_format()
        sheet = _new_sheet(book, table, bold)
        for row in table.plain_rows():
            if rows and rows % sheet_rows == 0:
                sheet = _new_sheet(book, table, bold)
            for place, value in enumerate(row):
                cut += _write_cell(sheet, rows % sheet_rows + 1, place, value, plain)
            rows += 1
    if rows > sheet_rows:
        notes.append(f"its {rows:,} rows go on over {math.ceil(rows / sheet_rows)} sheets")
    if cut:
        notes.append(f"{cut:,} of its cells were too long for Excel and end in{_CUT}; CSV keeps them whole")
    return rows


def _new_sheet(book: Any, table: Table, bold: Any) -> Any:
    number = len(book.worksheets()) + 1
    name = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", "_", table.name)
    sheet = book.add_worksheet(name[:31] if number == 1 else f"{name[:24]} ({number})")
    sheet.freeze_panes(1, 0)
    for place, column in enumerate(table.columns):
        sheet.set_column(place, place, min(40, max(len(column.name) + 2, 10 if column.is_number else 18)))
        _write_cell(sheet, 0, place, column.name, bold)
    return sheet


def _write_cell(sheet: Any, row: int, place: int, value: Any, style: Any) -> bool:
    """Returns whether it had to be cut."""
    if value is None:
        return False
    if isinstance(value, bool):
        sheet.write_boolean(row, place, value)
        return False
    if _is_exact_number(value):
        sheet.write_number(row, place, float(value))
        return False
    text = str(value)
    units = text.encode("utf-16-le")
    if is_cut := len(units) > 2 * _CELL_UNITS:
        text = units[: 2 * (_CELL_UNITS - len(_CUT))].decode("utf-16-le", "ignore") + _CUT
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would copy it in as markup
        sheet.write_rich_string(row, place, text[:1], style, text[1:])
    else:
        sheet.write_string(row, place, text, style)
    return is_cut


def _is_exact_number(value: Any) -> bool:
    """Excel would round a long id, and has no infinity."""
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int | Decimal) and abs(value) < 10**_EXACT_DIGITS
