"""A file of records, whether it is JSON, JSON Lines, CSV, a workbook or Parquet."""

import io
import json
import re
from collections import Counter
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from lintlake.study import limits
from lintlake.study.answers.fields import Fields
from lintlake.study.source import Source
from lintlake.study.tables import (
    NOT_AVAILABLE,
    HeaderTest,
    Table,
    cell_at,
    find_table,
    is_missing,
    is_number,
    name_key,
)

_TOTALS = ("Total", "TOTAL", "Totals", "Grand Total")
_JSON_START = re.compile(r'\s*(?:\{\s*(?:["}]|\Z)|\[\s*(?:[{\[\]]|\Z))')


class RecordFile:
    def __init__(self, path: Path, is_header: HeaderTest, *, skip_unclear_columns: bool = False) -> None:
        self.path, self.source = path, Source(path)
        self._is_header, self._skip_unclear_columns = is_header, skip_unclear_columns

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    @property
    def is_parquet(self) -> bool:
        return self.source.data.startswith(b"PAR1")

    @property
    def is_text(self) -> bool:
        return not self.is_parquet and not self.source.is_zip

    @cached_property
    def is_json(self) -> bool:
        if not self.is_text:
            return False
        return bool(_JSON_START.match(self.source.text)) or self.suffix in (".json", ".jsonl", ".ndjson")

    @cached_property
    def table(self) -> Table | None:
        return None if self.is_parquet or self.is_json else find_table(self.source, self._is_header)

    @cached_property
    def first_value(self) -> Any:
        """The first JSON value, read without the lines after it."""
        if not self.is_json:
            return None
        line, _, rest = self.source.text.lstrip().partition("\n")
        if rest.strip():
            with suppress(ValueError, RecursionError):
                return json.loads(line)
        return next(iter(self.source.json_values), None)

    @cached_property
    def first(self) -> Fields:
        """The record that shows the format; an empty one where there is none."""
        if not self.is_json:
            return self.records[0] if self.records else Fields(self.path, "record 1", {})
        value = self.first_value
        value = value[0] if isinstance(value, list) and value else value
        return Fields(self.path, "record 1", value if isinstance(value, dict) else {})

    @cached_property
    def records(self) -> list[Fields]:
        if self.is_parquet:
            return [Fields(self.path, f"row {at}", row) for at, row in enumerate(self._parquet_rows(), 1)]
        if self.is_json:
            return self._json_records()
        return self._table_records(self.table) if self.table else []

    def _json_records(self) -> list[Fields]:
        values = self.source.json_values
        items = [item for value in values for item in (value if isinstance(value, list) else [value])]
        lines = [at for at, line in enumerate(io.StringIO(self.source.text, newline=None), 1) if line.strip()]
        one_a_line = len(lines) == len(values) == len(items)
        records = []
        for position, item in enumerate(items):
            place = f"line {lines[position]}" if one_a_line else f"record {position + 1}"
            if not isinstance(item, dict):
                raise self.source.error(f"{place} is not a JSON object", "Write one object for each record.")
            records.append(Fields(self.path, place, item))
        return records

    def _table_records(self, table: Table) -> list[Fields]:
        uses = Counter(map(name_key, table.header))
        named = {at: name for at, name in enumerate(table.header) if name and uses[name_key(name)] == 1}
        repeated = [name for at, name in enumerate(table.header) if name and at not in named]
        if repeated and not self._skip_unclear_columns:
            raise self.source.error(f"two columns are named '{repeated[0]}'", "Rename or remove one of them.")
        rows = [row for row in table.rows if row[1] != ["```"]]  # a table pasted from a chat keeps its fence
        for line, cells in rows[-1:]:
            if cells[0].strip() in _TOTALS and not all(cell.strip() for cell in cells):
                raise self.source.error(
                    f"line {line} looks like a row of totals",
                    "Remove it; if it is a task, move it further up.",
                )
        missing = {at: self._missing_values(table, at) for at in named}
        records = []
        for line, cells in rows:
            for at, cell in enumerate(cells):
                # R and pandas save row numbers as a first column with no name.
                is_skipped = at == 0 or (self._skip_unclear_columns and at < len(table.header))
                if at not in named and cell.strip() and not is_skipped:
                    raise self.source.error(
                        f"line {line}: cell {at + 1} has a value, but its column has no name",
                        "Name the column, or put quotes around a cell that holds the separator.",
                    )
            row = {name: cells[at] if at < len(cells) else None for at, name in named.items()}
            row |= {name: "" for at, name in named.items() if cell_at(cells, at) in missing[at]}
            records.append(Fields(self.path, f"line {line}", row))
        return records

    def _missing_values(self, table: Table, position: int) -> frozenset[str]:
        """What stands for a missing value in one column, and cannot be a real name there."""
        if self._is_header([table.header[position]]):
            return frozenset()  # task ids are text
        others = {cell_at(cells, position) for _, cells in table.rows} - {"", *NOT_AVAILABLE}
        if others and all(is_number(cell) or is_missing(cell) for cell in others):
            return NOT_AVAILABLE | {"NaN", "NULL", "None", "null"}
        if others and all(re.fullmatch("[A-Z]{2}", cell) for cell in others):
            return NOT_AVAILABLE - {"NA"}  # beside EU, it is North America
        return NOT_AVAILABLE

    def _parquet_rows(self) -> list[dict[str, Any]]:
        import pyarrow
        import pyarrow.parquet

        try:
            file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(self.source.data))
            groups = (file.metadata.row_group(at) for at in range(file.metadata.num_row_groups))
            if sum(group.total_byte_size for group in groups) > limits.expansion_limit(len(self.source.data)):
                raise self.source.error(
                    "it unpacks past the limit", "If it is genuine, save it as JSON Lines."
                )
            # pandas saves its row numbers as a column.
            names = [name for name in file.schema_arrow.names if not name.startswith("__index_level_")]
            rows: list[dict[str, Any]] = file.read(names, use_threads=False).to_pylist()
        except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as cause:
            raise self.source.error(f"it is a damaged Parquet file ({cause})", "Save it again.") from cause
        return rows
