"""Puts the report together."""

import base64
import hashlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lintlake.cli.exporting.provenance import build_id, settings_of
from lintlake.cli.figures.catalogue import Catalogue
from lintlake.cli.findings.writers import Findings
from lintlake.cli.finished.answers import Answers
from lintlake.cli.finished.table import Cell, Heading
from lintlake.cli.outline import outline_of
from lintlake.cli.records import Record, records
from lintlake.cli.report import markup
from lintlake.cli.report.examples import patch_examples, repair_examples, rule_examples
from lintlake.cli.report.headlines import Headlines
from lintlake.cli.summaries.build import what_was_read
from lintlake.cli.wording import clipped
from lintlake.ingest.meta import read_meta

_HERE = Path(__file__).parent
_MOST_ROWS = 250
_MOST_FIGURES = 4  # of one kind
_MOST_NOTES = 40
_MOST_WARNINGS = 10  # of one check
_RULE_COLUMNS = ("rule", "fixed_rule", "new_rule", "left_out")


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
        templates.filters |= {"clipped": clipped, "prose": markup.prose}
        sections = {section["name"]: section for section in self._sections()}
        findings = {name: section["findings"] for name, section in sections.items()}
        headlines = Headlines(connection, self._outline, findings).chosen()
        # The first figure of the leading question moves to the top.
        leading = [sections[headline.question]["figures"] for headline in headlines]
        script = (_HERE / "report.js").read_text(encoding="utf-8")
        return templates.get_template("report.html").render(
            title=clipped(settings.get("title") or "Study report"),
            what_was_read=what_was_read(connection),
            outline=self._outline,
            headlines=headlines,
            headline_figure=next((figures.pop(0) for figures in leading if figures), None),
            sections=[s for s in sections.values() if s["tables"] or s["findings"]],
            unanswered=[s["question"] for s in sections.values() if not s["tables"] and not s["findings"]],
            checks=records(
                connection,
                f"""select check_name, bool_and(is_accepted) as is_accepted, count(*) as n,
                        list(study_warnings order by warning_number)[:{_MOST_WARNINGS}] as warnings
                    from study_warnings group by check_name order by 2, min(warning_number)""",
            ),
            notes=self._first(
                """select kind, string_agg(subject, ', ' order by subject) as subjects, message
                   from study_notes group by kind, message
                   order by kind = 'note', kind = 'left out', subjects, message"""
            ),
            anchor=self._anchor,
            markup=markup,
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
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

    def _sections(self) -> Iterator[dict[str, Any]]:
        findings = Findings(self._connection, self._outline)
        answers = Answers(self._connection, self._outline, _MOST_ROWS)
        for question in answers.questions():
            name = question.name
            drawn = [list(islice(self._catalogue.family(f), _MOST_FIGURES + 1)) for f in question.figures]
            yield {
                "name": name,
                "question": question.question,
                "source": question.source,
                "findings": findings.on(name),
                "figures": [
                    (chart, base64.b64encode(chart.rendered(["svg"])["svg"]).decode())
                    for charts in drawn
                    for chart in charts[:_MOST_FIGURES]
                ],
                "has_more_figures": any(len(charts) > _MOST_FIGURES for charts in drawn),
                "tables": answers.tables(question),
            }

    def _anchor(self, heading: Heading, cell: Cell) -> str | None:
        """The example code that a cell links to."""
        record = cell.record
        if heading.column in _RULE_COLUMNS:
            return self._anchors.get(("rule", record.get("tool"), cell.value))
        if heading.column in ("verdict", "outcome") and "task_id" not in record:  # examples are of any task
            return self._anchors.get((heading.column, record["subject"], cell.value))
        return None
