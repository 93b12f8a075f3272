"""A GitHub-style Markdown table."""

import re
from collections.abc import Iterable
from pathlib import Path

from lintlake.cli.exporting.rounding import rounded_rows
from lintlake.cli.exporting.tables import Table
from lintlake.cli.printing import printable

# An underscore within a word is no emphasis, and column names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


def escaped(text: str) -> str:
    lines = re.split(r"\r\n|\r|\n", text)
    return "<br>".join(_MARKUP.sub(r"\\\g<0>", printable(line)) for line in lines)


def markdown_line(cells: Iterable[str | None]) -> str:
    return f"| {' | '.join('—' if cell is None else escaped(cell) for cell in cells)} |\n"


def write_markdown(table: Table, path: Path, digits: int | None) -> int:
    rows = 0
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.write(markdown_line(column.name for column in table.columns))
        stream.write(markdown_line("---:" if column.is_number else "---" for column in table.columns))
        for row in rounded_rows(table, digits):
            stream.write(markdown_line(row))
            rows += 1
    return rows
