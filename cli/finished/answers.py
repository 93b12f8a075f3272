"""Asks a study the questions that suit it, and finishes the tables that have rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from duckdb import DuckDBPyConnection

from lintlake.cli.finished.columns import Column
from lintlake.cli.finished.definitions import Question, TableDefinition, questions
from lintlake.cli.finished.finishing import AVERAGE, Finishing
from lintlake.cli.finished.table import FinishedTable
from lintlake.cli.older_marts import FIRST_RELEASE_VERDICTS, has_column, has_rows, with_shares, with_verdicts
from lintlake.cli.outline import Outline, literal, literals, slug
from lintlake.cli.records import Record, records
from lintlake.cli.tested_once import printed_contrasts, printed_model_pairs
from lintlake.cli.wording import clipped


@dataclass(frozen=True)
class Answers:
    connection: DuckDBPyConnection
    outline: Outline
    most_rows: int | None = None  # of any table

    def questions(self) -> list[Question]:
        suits = {
            "patches": bool(self.outline.patches),
            "solutions": not self.outline.has_only_patches,
            "study": True,
        }
        return [question for question in questions() if suits[question.about] and self.has(question.needs)]

    def tables(
        self, question: Question, definitions: list[TableDefinition] | None = None
    ) -> list[FinishedTable]:
        """All of the question's tables, unless some `definitions` are chosen."""
        return [
            table
            for definition in (question.tables if definitions is None else definitions)
            if self.has(definition.needs)
            for table in self._finished(question, definition)
        ]

    def sql_of(self, sql: str, about: str) -> str:
        # In one pass, since a subject may be named `$scope`.
        sql = re.sub(r"\$(\w+)", lambda found: self._placeholders.get(found[1], found[0]), sql.strip())
        if about == "solutions" and self.outline.patches:
            return f"select * from (\n{sql}\n) where subject not in ({literals(self.outline.patches)})"
        return sql

    @cached_property
    def _placeholders(self) -> dict[str, str]:
        connection, outline = self.connection, self.outline
        marts = {mart: with_verdicts(connection, mart) for mart in FIRST_RELEASE_VERDICTS}
        headline = with_verdicts(connection, "smell_rates", with_shares(connection, "smell_rates"))

        def and_average(rates: str) -> str:
            average = f"select {literal(AVERAGE)} as subject, * from {marts['average_rates']}"
            return f"(from {rates} union all by name {average})" if outline.has_average else rates

        return marts | {
            "scope": literal(outline.scope),
            "baseline": literal(outline.baseline or ""),
            "dimensions": literals(outline.dimensions) or "null",
            "has_average": str(outline.has_average).lower(),
            "rates_and_average": and_average(marts["smell_rates"]),
            "headline_rates": and_average(headline),
            "factor_contrasts": printed_contrasts(outline.baseline),
            "model_comparisons": printed_model_pairs(connection),
        }

    def has(self, needs: list[str]) -> bool:
        if not needs:
            return True
        mart, *columns = needs
        return has_rows(self.connection, mart) and all(has_column(self.connection, mart, c) for c in columns)

    def _finished(self, question: Question, definition: TableDefinition) -> Iterator[FinishedTable]:
        sql = self.sql_of(definition.sql, question.about)
        most = min(filter(None, (self.most_rows, definition.most)), default=None)
        finishing = partial(
            Finishing, baseline=self.outline.baseline, compares_counts=question.about == "patches"
        )
        if definition.each:
            parts: dict[str, list[Record]] = {}
            for record in records(self.connection, sql):
                parts.setdefault(record[definition.each], []).append(record)
            for value, found in parts.items():
                own = f"select * from (\n{sql}\n) where {definition.each} = {literal(value)}"
                yield finishing(_of_part(definition, definition.each, value)).table(own, found, most)
            return
        # A listing may have a million rows, and only its first are fetched.
        is_limited = most is not None and not definition.across
        if found := records(self.connection, f"{sql}\nlimit {most}" if is_limited else sql):
            total = len(self.connection.sql(sql)) if is_limited and len(found) == most else None
            yield finishing(definition).table(sql, found, most, total)


def _of_part(definition: TableDefinition, column: str, value: str) -> TableDefinition:
    words = clipped(Column(column, "", "label").text({column: value}), 80)
    capitalised = words[:1].upper() + words[1:]
    return definition.model_copy(
        update={
            "name": f"{definition.name}-{slug(value)}",
            "title": definition.title.replace("{}", words),
            "headings": {name: text.replace("{}", capitalised) for name, text in definition.headings.items()},
        }
    )
