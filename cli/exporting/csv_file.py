"""CSV, in which text that a spreadsheet would run as a formula stays text."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from lintlake.cli.exporting.tables import Table
from lintlake.cli.printing import Row, as_text
from lintlake.warehouse.database import quoted

# Both Python and DuckDB read these. The last four signs are the full-width = + - and @.
_FORMULA = "[\t\r]|[ \t\r\n]*[-=+@\uff1d\uff0b\uff0d\uff20]"
_NUMBER = r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?"


def defused(text: str) -> str:
    return f"'{text}" if re.match(_FORMULA, text) and not re.fullmatch(_NUMBER, text) else text


def _defused_sql(text: str) -> str:
    return (
        f"case when regexp_matches({text}, '^({_FORMULA})') and not regexp_full_match({text}, '{_NUMBER}') "
        f"then '''' || {text} else {text} end"
    )


def write_csv(table: Table, path: Path, *, verbatim: bool) -> int:
    cells = ", ".join(
        f"{_defused_sql(column.plain) if column.is_text and not verbatim else column.plain}"
        f" as {quoted(column.name if verbatim else defused(column.name))}"
        for column in table.columns
    )
    target = str(path.resolve()).replace("'", "''")
    [(rows,)] = table.connection.execute(
        f"copy (select {cells} from {table.source}) to '{target}' (format csv, header, compression none)",
        dict(table.parameters),
    ).fetchall()
    return int(rows)


def write_rows(path: Path, columns: Sequence[str], rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, lineterminator="\n").writerows(
            [defused(value) if isinstance(value, str) else as_text(value) for value in row]
            for row in (columns, *rows)
        )
