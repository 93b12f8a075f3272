"""Writes the chosen tables in the chosen formats."""

from dataclasses import dataclass
from pathlib import Path

from lintlake.cli.exporting.csv_file import write_csv
from lintlake.cli.exporting.folder import Delivery, Entry
from lintlake.cli.exporting.latex_file import write_latex
from lintlake.cli.exporting.markdown_file import write_markdown
from lintlake.cli.exporting.tables import Table
from lintlake.study.errors import LintlakeError, suggestion
from lintlake.study.names import to_folder
from lintlake.study.progress import tracked

_SUFFIXES = {"markdown": "md", "latex": "tex"}


@dataclass(frozen=True)
class Export:
    tables: list[Table]
    formats: list[str]
    is_whole: bool = False  # every mart
    verbatim: bool = False
    digits: int | None = None
    partition_by: str | None = None

    def supersedes(self, name: str, entry: Entry) -> bool:
        """A mart that is gone, or another partitioning of a table, must not linger."""
        names = {table.name for table in self.tables}
        if entry.get("table") in names:
            return entry.get("format") in self.formats
        return self.is_whole and entry.get("kind") == "mart"

    def write(self, delivery: Delivery) -> None:
        columns = {column.name for table in self.tables for column in table.columns}
        if self.partition_by and self.partition_by not in columns:
            hint = suggestion(self.partition_by, columns)
            raise LintlakeError(f"Nothing to export has a column '{self.partition_by}'. {hint}")
        for table in tracked(self.tables, "Exporting"):
            for kind in self.formats:
                entry = {"table": table.name, "format": kind, **table.entry()}
                if kind == "parquet" and self.partition_by in {column.name for column in table.columns}:
                    self._write_partitions(table, delivery, entry)
                    continue
                name = f"{to_folder(table.name)}.{_SUFFIXES.get(kind, kind)}"
                self._write_file(table, delivery.add(name, entry), entry)
                delivery.notes += [f"{name}: {note}." for note in entry.get("notes", ())]

    def _write_partitions(self, table: Table, delivery: Delivery, entry: Entry) -> None:
        from lintlake.cli.exporting.parquet_file import write_partitions

        top = to_folder(table.name)
        parts = write_partitions(
            table, str(self.partition_by), lambda part: delivery.add(f"{top}/{part}", dict(entry))
        )
        for part, rows in parts.items():
            delivery.entries[f"{top}/{part}"]["rows"] = rows
            if part.partition("/")[0].endswith("="):
                delivery.notes.append(
                    f"{top}/{part}: Spark refuses an empty value. For Spark, make it null with --sql."
                )

    def _write_file(self, table: Table, path: Path, entry: Entry) -> None:
        notes: list[str] = []
        match entry["format"]:
            case "csv":
                entry |= {"rows": write_csv(table, path, verbatim=self.verbatim), "verbatim": self.verbatim}
            case "parquet":
                from lintlake.cli.exporting.parquet_file import write_parquet

                entry["rows"] = write_parquet(table, path)
            case "markdown":
                entry |= {"rows": write_markdown(table, path, self.digits), "digits": self.digits}
            case "latex":
                entry |= {"rows": write_latex(table, path, self.digits, notes), "digits": self.digits}
            case "xlsx":
                from lintlake.cli.exporting.workbook import write_workbook

                entry["rows"] = write_workbook(table, path, notes)
        if notes:
            entry["notes"] = notes
