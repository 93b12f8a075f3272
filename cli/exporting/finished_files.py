"""`export --finished`: the report's and the paper's tables, as files."""

from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from lintlake.cli.exporting.csv_file import write_rows
from lintlake.cli.exporting.folder import Delivery, Entry
from lintlake.cli.exporting.markdown_file import escaped, markdown_line
from lintlake.cli.exporting.tables import marts_read
from lintlake.cli.finished.answers import Answers
from lintlake.cli.finished.definitions import questions
from lintlake.cli.finished.table import FinishedTable
from lintlake.cli.outline import outline_of
from lintlake.cli.typesetting.tables import latex_table
from lintlake.study.errors import LintlakeError, suggestion

_SUFFIXES = {"csv": "csv", "markdown": "md", "latex": "tex"}


def chosen_finished_tables(connection: DuckDBPyConnection, names: list[str]) -> list[FinishedTable]:
    """The named tables, or else the paper's. `smells_by_scenario` is all of its kind, and `…-topic` one."""
    answers = Answers(connection, outline_of(connection))
    kinds = {name.partition("-")[0] for name in names}
    found = [
        table
        for question in answers.questions()
        for table in answers.tables(
            question, [one for one in question.tables if (one.name in kinds if names else one.in_paper)]
        )
    ]
    known = [definition.name for question in questions() for definition in question.tables]
    for name in names:
        if any(_is_named(table, name) for table in found):
            continue
        if name in known:
            raise LintlakeError(f"The study has no data for the table '{name}'.")
        hint = suggestion(name, [*known, *(table.name for table in found)])
        raise LintlakeError(f"There is no finished table '{name}'. {hint}")
    return [table for table in found if not names or any(_is_named(table, name) for name in names)]


def _is_named(table: FinishedTable, name: str) -> bool:
    return name in (table.name, table.name.partition("-")[0])


def entry_of(table: FinishedTable, kind: str) -> Entry:
    return {
        "kind": "finished",
        "table": table.name,
        "format": kind,
        "caption": table.caption,
        "notes": table.notes,
        "sql": table.sql,
        "reads": marts_read(table.sql),
        "rows": len(table.rows),
    }


@dataclass(frozen=True)
class FinishedExport:
    tables: list[FinishedTable]
    formats: list[str]

    def supersedes(self, name: str, entry: Entry) -> bool:
        """Nothing but the files that it writes again."""
        return False

    def write(self, delivery: Delivery) -> None:
        for table in self.tables:
            for kind in self.formats:
                _write(table, kind, delivery.add(f"{table.name}.{_SUFFIXES[kind]}", entry_of(table, kind)))


def _write(table: FinishedTable, kind: str, path: Path) -> None:
    headings = [heading.whole for heading in table.headings]
    rows = [tuple(cell.marked for cell in row) for row in table.rows]
    if kind == "csv":
        write_rows(path, headings, rows)
    elif kind == "latex":
        path.write_bytes(latex_table(table).encode())
    else:
        sides = ["---:" if heading.is_number else "---" for heading in table.headings]
        body = "".join(map(markdown_line, [headings, sides, *rows]))
        notes = f"\n{escaped(' '.join(table.notes))}\n" if table.notes else ""
        path.write_bytes(f"**{escaped(table.caption)}**\n\n{body}{notes}".encode())
