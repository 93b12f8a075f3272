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
from lintlake.cli.older_marts import has_column, has_rows, with_shares
from lintlake.cli.outline import literal, literals, outline_of
from lintlake.cli.report.examples import patch_examples, repair_examples, rule_examples
from lintlake.cli.report.patch_findings import PatchFindings
from lintlake.cli.report.repair_findings import RepairFindings
from lintlake.cli.report.security_findings import SecurityFindings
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
        self._rules = list(rule_examples(connection, self._outline))
        self._repairs = list(repair_examples(connection))
        self._patches = list(patch_examples(connection)) if self._outline.patches else []
        examples = self._rules + self._repairs + self._patches
        self._anchors = {key: group.anchor for group in reversed(examples) for key in group.keys}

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
            patches=self._patches,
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

    def _questions(self) -> dict[str, dict[str, Any]]:
        """The sections that suit the study, each with what it is `about`."""
        found: dict[str, dict[str, Any]] = {}
        for file in ("patch_questions.toml", "questions.toml", "security_questions.toml"):
            found |= tomllib.loads((_HERE / file).read_text(encoding="utf-8"))
        found["data"] = found.pop("data")  # it closes the report
        is_asked = {
            "patches": bool(self._outline.patches),
            "solutions": not self._outline.has_only_patches,
            "security": has_rows(self._connection, "vulnerability_rates"),
            "study": True,
        }
        sections = {name: {"about": "solutions"} | section for name, section in found.items()}
        return {name: section for name, section in sections.items() if is_asked[section["about"]]}

    def _sections(self) -> Iterator[dict[str, Any]]:
        writers = (
            SmellFindings(self._connection, self._outline),
            RepairFindings(self._connection, self._outline),
            PatchFindings(self._connection, self._outline),
            SecurityFindings(self._connection),
        )
        for name, section in self._questions().items():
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
                "tables": [
                    table for spec in section["tables"] if (table := self._table(section["about"], **spec))
                ],
            }

    def _table(
        self, about: str, title: str, sql: str, shown: bool = False, needs: list[str] | None = None
    ) -> Table | None:
        if needs and not has_column(self._connection, *needs):
            return None
        sql = sql.replace("$scope", literal(self._outline.scope))
        sql = sql.replace("$headline_rates", with_shares(self._connection, "smell_rates"))
        if about == "solutions" and self._outline.patches:
            sql = f"select * from (\n{sql}\n) where subject not in ({literals(self._outline.patches)})"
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
            [
                [self._cell(row, name, is_number, about) for name, is_number in numeric.items()]
                for row in rows
            ],
            total,
        )

    def _cell(self, row: Record, column: str, is_number: bool, about: str) -> Cell:
        text, anchor = cell_text(column, row, compares_counts=about == "patches"), None
        if column in _RULE_COLUMNS and text != UNKNOWN:
            anchor = self._anchors.get(("rule", row.get("tool"), row[column]))
        elif column in ("verdict", "outcome") and "task_id" not in row:  # examples are of any task
            anchor = self._anchors.get((column, row["subject"], row[column]))
        return Cell(text, is_number, anchor)
