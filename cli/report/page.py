"""Puts the report together."""

import base64
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lintlake.cli.exporting.provenance import Record, build_id, records, settings_of
from lintlake.cli.figures.catalogue import Catalogue
from lintlake.cli.outline import literal, outline_of
from lintlake.cli.report.examples import repair_examples, rule_examples
from lintlake.cli.report.repair_findings import RepairFindings
from lintlake.cli.report.smell_findings import SmellFindings
from lintlake.cli.report.wording import UNKNOWN, cell_text, clipped, heading
from lintlake.cli.summary import what_was_read
from lintlake.ingest.meta import read_meta

_HERE = Path(__file__).parent
_MOST_ROWS = 250
_MOST_FIGURES = 4  # of one kind
_MOST_NOTES = 40
_RULE_COLUMNS = ("rule", "fixed_rule", "new_rule", "left_out")


class Cell(NamedTuple):
    text: str
    is_number: bool
    anchor: str | None


@dataclass
class Table:
    title: str
    sql: str
    is_shown: bool
    headings: list[Cell]
    rows: list[list[Cell]]
    n_rows: int


class Report:
    def __init__(self, connection: DuckDBPyConnection) -> None:
        self._connection, self._outline = connection, outline_of(connection)
        self._catalogue = Catalogue(connection, self._outline)
        self._rules, self._repairs = list(rule_examples(connection)), list(repair_examples(connection))
        self._anchors = {
            key: group.anchor for group in reversed(self._rules + self._repairs) for key in group.keys
        }

    def html(self) -> str:
        connection, settings = self._connection, settings_of(self._connection)
        templates = Environment(
            loader=FileSystemLoader(_HERE),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters["clipped"] = clipped
        sections = list(self._sections())
        return templates.get_template("report.html").render(
            title=clipped(settings.get("title") or "Study report"),
            what_was_read=what_was_read(connection),
            outline=self._outline,
            sections=[section for section in sections if section["tables"] or section["findings"]],
            unanswered=[s["question"] for s in sections if not s["tables"] and not s["findings"]],
            warnings=self._first("select * from study_warnings order by warning_number"),
            notes=self._first(
                """select kind, string_agg(subject, ', ' order by subject) as subjects, message
                   from study_notes group by kind, message
                   order by kind = 'note', kind = 'left out', subjects, message"""
            ),
            rules=self._rules,
            repairs=self._repairs,
            settings=settings,
            version=read_meta(connection).get("lintlake_version"),
            build=build_id(connection)[:12],
        )

    def _limited(self, sql: str, most: int) -> tuple[list[Record], int]:
        """The first rows, and how many there are."""
        rows = records(self._connection, f"{sql}\nlimit {most}")
        if len(rows) < most:
            return rows, len(rows)
        return rows, records(self._connection, f"select count(*) as n from ({sql})")[0]["n"]

    def _first(self, sql: str) -> dict[str, Any]:
        rows, total = self._limited(sql, _MOST_NOTES)
        return {"rows": rows, "total": total, "more": total - len(rows)}

    def _sections(self) -> Iterator[dict[str, Any]]:
        writers = (
            SmellFindings(self._connection, self._outline),
            RepairFindings(self._connection, self._outline),
        )
        for name, section in tomllib.loads((_HERE / "questions.toml").read_text(encoding="utf-8")).items():
            drawn = [
                list(islice(self._catalogue.family(f), _MOST_FIGURES + 1)) for f in section.get("figures", ())
            ]
            yield section | {
                "name": name,
                "findings": [
                    text for writer in writers if hasattr(writer, name) for text in getattr(writer, name)()
                ],
                "figures": [
                    (chart, base64.b64encode(chart.rendered(["svg"])["svg"]).decode())
                    for charts in drawn
                    for chart in charts[:_MOST_FIGURES]
                ],
                "has_more_figures": any(len(charts) > _MOST_FIGURES for charts in drawn),
                "tables": [table for spec in section["tables"] if (table := self._table(**spec))],
            }

    def _table(self, title: str, sql: str, shown: bool = False) -> Table | None:
        sql = sql.replace("$scope", literal(self._outline.scope))
        rows, total = self._limited(sql, _MOST_ROWS)
        if not rows:
            return None
        known = {name: [row[name] for row in rows if row[name] is not None] for name in rows[0]}
        numeric = {name: not isinstance(values[0], str | bool) for name, values in known.items() if values}
        numeric.pop("ci_high", None)  # it shares a cell with ci_low
        return Table(
            title,
            sql,
            shown and total <= 30,
            [Cell(heading(name), is_number, None) for name, is_number in numeric.items()],
            [[self._cell(row, name, is_number) for name, is_number in numeric.items()] for row in rows],
            total,
        )

    def _cell(self, row: Record, column: str, is_number: bool) -> Cell:
        text, anchor = cell_text(column, row), None
        if column in _RULE_COLUMNS and text != UNKNOWN:
            anchor = self._anchors.get(("rule", row.get("tool"), row[column]))
        elif column == "verdict":
            anchor = self._anchors.get(("verdict", row["subject"], row[column]))
        return Cell(text, is_number, anchor)
