"""The marts as CSV files, and where two sets of them differ."""

import csv
import filecmp
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import duckdb

from lintlake.cli.bundling.manifest import OUTSIDE
from lintlake.cli.exporting.csv_file import write_csv
from lintlake.cli.exporting.tables import Table
from lintlake.cli.printing import printable
from lintlake.study.names import to_folder
from lintlake.study.stand_ins import STAND_IN
from lintlake.warehouse.database import quoted
from lintlake.warehouse.querying import mart_names, reading

TOLERANCE = 1e-9  # another processor or library may round a fraction's last digits otherwise
# These come from a report's hash, so that one changed finding changes them in all of its rows.
_HASHED = re.compile(r"(report|violation|run)_id$|^sha256$")
# Text may quote a path. So may the message that decides which of two equal findings stays, with its position.
_PROSE = re.compile(r"(^|_)(path|message)$|^report_position$")
_SCRUBBED = rf"{STAND_IN}|\.\./{OUTSIDE}/"
_SHOWN = 2

Row = tuple[str | None, ...]


@dataclass
class Result:
    name: str
    path: Path
    n_rows: int
    fractions: set[str]  # its columns of floating-point numbers


class Disagreement(NamedTuple):
    table: str
    examples: list[str]
    is_only_in_ids: bool = False

    def __str__(self) -> str:
        return "\n".join(printable(f"  {self.table}{example}") for example in self.examples)


def write_results(warehouse: Path, folder: Path) -> dict[str, Result]:
    folder.mkdir(parents=True)
    results = {}
    with reading(warehouse) as connection:
        for name in mart_names(connection):
            table = Table(connection, name, "mart", f"select * from {quoted(name)} order by all")
            path = folder / f"{to_folder(name)}.csv"
            n_rows = write_csv(table, path, verbatim=False)
            fractions = {column.name for column in table.columns if column.type in ("DOUBLE", "FLOAT")}
            results[name] = Result(name, path, n_rows, fractions)
    return results


def header_of(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as stream:
        return next(csv.reader([stream.readline(2**16)]), [])


class Comparison:
    """Of a stored result with the rebuilt one. `side` is what messages call the stored one."""

    def __init__(self, stored: Path, rebuilt: Result, side: str) -> None:
        self._stored, self._rebuilt, self._side = stored, rebuilt, side

    def in_every_cell(self) -> Disagreement | None:
        return self._compared(may_be_scrubbed=False)

    def but_for_scrubbing(self) -> Disagreement | None:
        """Leaves out what must change when a report loses its paths: its hash, and text that quotes it."""
        return self._compared(may_be_scrubbed=True)

    def _compared(self, may_be_scrubbed: bool) -> Disagreement | None:
        name = self._rebuilt.name
        if filecmp.cmp(self._stored, self._rebuilt.path, shallow=False):
            return None
        columns, rebuilt_columns = header_of(self._stored), header_of(self._rebuilt.path)
        if not columns or len(set(columns)) < len(columns) or not set(columns) <= set(rebuilt_columns):
            return Disagreement(name, [f": the {self._side} columns are not those that were rebuilt"])
        with duckdb.connect(config={"temp_directory": str(self._rebuilt.path.parent)}) as self._connection:
            self._connection.execute("set enable_progress_bar = false")
            try:
                self._load("stored", self._stored, columns)
            except duckdb.Error:
                return Disagreement(name, [f": the {self._side} table is not valid CSV"])
            self._load("rebuilt", self._rebuilt.path, rebuilt_columns)
            plain = [column for column in columns if not _HASHED.search(column)]
            if may_be_scrubbed:
                plain = [column for column in plain if not self._shows_scrubbing(column)]
            if examples := list(islice(self._differences(plain), _SHOWN)):
                return Disagreement(name, examples)
            if not may_be_scrubbed and (examples := list(islice(self._differences(columns), 1))):
                return Disagreement(name, examples, is_only_in_ids=True)
        return None

    def _load(self, table: str, path: Path, columns: list[str]) -> None:
        self._connection.execute(
            f"""create table {table} as from read_csv($path, columns = $columns, header = true,
                    auto_detect = false, delim = ',', quote = '"', escape = '"', max_line_size = 20000000)""",
            {"path": str(path), "columns": dict.fromkeys(columns, "varchar")},
        )

    def _shows_scrubbing(self, column: str) -> bool:
        if _PROSE.search(column):
            return True
        query = f"select 1 from rebuilt where regexp_matches({quoted(column)}, ?) limit 1"
        return bool(self._connection.execute(query, [_SCRUBBED]).fetchall())

    def _differences(self, columns: list[str]) -> Iterator[str]:
        """Rows over all tasks come first, since they are the headlines."""
        if not columns:
            return
        stored, rebuilt = (
            self._only_in("stored", "rebuilt", columns),
            self._only_in("rebuilt", "stored", columns),
        )
        key = self._key(columns) if stored or rebuilt else []
        by_key: dict[Row, tuple[list[Row], list[Row]]] = {}
        for side, rows in enumerate((stored, rebuilt)):
            for row in rows:
                by_key.setdefault(tuple(row[at] for at in key), ([], []))[side].append(row)
        for values in sorted(by_key, key=lambda values: (-values.count("all"), -values.count("reported"))):
            named = ", ".join(f"{columns[at]}={_cut(v)}" for at, v in zip(key, values, strict=True) if v)
            olds, news = by_key[values]
            if len(olds) != len(news):
                yield f" [{named}] rows: {self._side} {len(olds)}, rebuilt {len(news)}"
                continue
            cells = [
                f"{column}: {self._side} {_cut(old)}, rebuilt {_cut(new)}"
                for old_row, new_row in zip(olds, news, strict=True)
                for column, old, new in zip(columns, old_row, new_row, strict=True)
                if old != new and not (column in self._rebuilt.fractions and _is_close(old, new))
            ]
            if cells:
                yield f" [{named}] {cells[0]}" + (f" (and {len(cells) - 1} more)" if len(cells) > 1 else "")

    def _only_in(self, table: str, other: str, columns: list[str]) -> list[Row]:
        cells = ", ".join(map(quoted, columns))
        query = f"select {cells} from {table} except all select {cells} from {other} order by all"
        return self._connection.execute(query).fetchall()

    def _key(self, columns: list[str]) -> list[int]:
        """A mart starts with its grain, so the fewest leading columns that tell its rows apart name a row."""
        usable = [
            at
            for at, column in enumerate(columns)
            if column not in self._rebuilt.fractions and not _HASHED.search(column)
        ]
        for length in range(1, len(usable)):
            cells = ", ".join(quoted(columns[at]) for at in usable[:length])
            twins = f"select 1 from query_table(?) group by {cells} having count(*) > 1 limit 1"
            if not any(self._connection.execute(twins, [side]).fetchall() for side in ("stored", "rebuilt")):
                return usable[:length]
        return usable


def _is_close(old: str | None, new: str | None) -> bool:
    try:
        return math.isclose(float(old or ""), float(new or ""), rel_tol=TOLERANCE)
    except ValueError:
        return False


def _cut(cell: str | None) -> str:
    return "null" if cell is None else cell if len(cell) <= 80 else f"{cell[:77]}..."


def listed(disagreements: list[Disagreement]) -> str:
    """Results before the facts that they are made from. Ids are named only if nothing else differs."""
    telling = [one for one in disagreements if not one.is_only_in_ids] or disagreements
    telling.sort(key=lambda one: (one.table.startswith(("fct_", "dim_")), not one.table.endswith("_rates")))
    lines = list(map(str, telling))
    if others := [one.table for one in disagreements if one not in telling]:
        lines.append(printable(f"  Only in reports' hashes, and the ids made from them: {', '.join(others)}"))
    return "\n".join(lines)
