"""Prints a query's result as a table, CSV or JSON."""

import csv
import json
import math
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.cli.options import Shown

Row = Sequence[Any]


def columns_of(result: DuckDBPyConnection) -> list[str]:
    return [column[0] for column in result.description or ()]


def rows_of(result: DuckDBPyConnection) -> Iterator[Row]:
    while batch := result.fetchmany(10_000):
        yield from batch


def print_result(result: DuckDBPyConnection, shown: Shown) -> None:
    print_rows(columns_of(result), rows_of(result), shown)


def print_rows(columns: list[str], rows: Iterable[Row], shown: Shown) -> None:
    if shown is Shown.TABLE:
        rows = list(rows)
        print(as_table(columns, rows))
        if not rows:
            print("(no rows)", file=sys.stderr)
    elif shown is Shown.CSV:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows(map(as_text, row) for row in rows)
    else:
        _print_json(columns, rows)


def _print_json(columns: list[str], rows: Iterable[Row]) -> None:
    # A join can repeat a name, and an object cannot.
    keys = [
        name if name not in columns[:n] else f"{name}_{columns[:n].count(name)}"
        for n, name in enumerate(columns)
    ]
    print("[", end="")
    for n, row in enumerate(rows):
        print(",\n " if n else "", _json(dict(zip(keys, row, strict=True))), sep="", end="")
    print("]")


def _json(value: Any) -> str:
    return json.dumps(_plain(value), ensure_ascii=False, default=str)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Decimal):
        return float(value)
    return None if isinstance(value, float) and not math.isfinite(value) else value


def as_text(value: Any) -> str:
    """A value in full, with nothing rounded."""
    if isinstance(value, bool | list | dict):
        return _json(value)
    return "" if value is None else str(value)


def rounded(value: float) -> str:
    """Four decimals, or three significant digits for a very small number."""
    if value and abs(value) < 0.001:
        return f"{value:.3g}"
    return f"{value:.4f}".rstrip("0").rstrip(".") if math.isfinite(value) else str(value)


def printable(text: str) -> str:
    """Users' text must not move the cursor or start a new row."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda control: repr(control[0])[1:-1], text)


def as_table(columns: Sequence[str], rows: Sequence[Row], *, right: Iterable[int] = ()) -> str:
    numeric = {n for row in rows for n, value in enumerate(row) if type(value) in (int, float, Decimal)}
    numeric.update(right)
    cells = [
        [printable(rounded(value) if isinstance(value, float) else as_text(value)) for value in row]
        for row in (columns, *rows)
    ]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "  ".join(_padded(cell, widths[n], n in numeric) for n, cell in enumerate(row)).rstrip()
        for row in cells
    )


def _width(text: str) -> int:
    return len(text) + (0 if text.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in text))


def _padded(text: str, width: int, to_right: bool) -> str:
    gap = " " * (width - _width(text))
    return gap + text if to_right else text + gap


def percent(rate: float | None, *, signed: bool = False) -> str:
    return "" if rate is None else format(rate, "+.2%" if signed else ".1%")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def short_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
