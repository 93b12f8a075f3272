"""Rows as text for a reader: each column rounded alike, and nothing small passed off as zero."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from lintlake.cli.exporting.tables import Table
from lintlake.cli.printing import as_text

_ROWS_THAT_DECIDE = 10_000


def decimals_for(values: Sequence[Any]) -> int:
    largest = max(
        (abs(float(v)) for v in values if isinstance(v, float | Decimal) and math.isfinite(v)), default=0
    )
    return 3 if largest < 100 else 2 if largest < 1000 else 1


def number_text(value: int | float | Decimal, decimals: int) -> str:
    if isinstance(value, int) or not math.isfinite(value):
        return str(value)
    text = f"{value or 0:.{decimals}f}"
    return f"{float(value):.1e}" if (value and not float(text)) or abs(float(value)) >= 1e15 else text


def rounded_rows(table: Table, digits: int | None) -> Iterator[list[str | None]]:
    rows = table.plain_rows()
    first = list(islice(rows, _ROWS_THAT_DECIDE))
    decimals = [
        decimals_for([row[n] for row in first]) if digits is None else digits
        for n in range(len(table.columns))
    ]
    for row in chain(first, rows):
        yield [
            None if value is None else number_text(value, places) if column.is_number else as_text(value)
            for value, column, places in zip(row, table.columns, decimals, strict=True)
        ]
