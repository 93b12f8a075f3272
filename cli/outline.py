"""What a study has data for, which decides the figures and the report's sections."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from duckdb import DuckDBPyConnection

from lintlake.warehouse.repaired_files import patch_subjects

COMPLEXITIES = {
    "cyclomatic": "cyclomatic complexity",
    "cognitive": "cognitive complexity",
    "loc": "lines of code",
}


def literal(text: str) -> str:
    """Values stand in the SQL itself, so that a reader can paste it."""
    return "'" + text.replace("'", "''") + "'"


def literals(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


@dataclass(frozen=True)
class Outline:
    baseline: str | None
    subjects: list[str]  # with rates, other than the baseline
    has_average: bool
    repairs: list[str]  # other than patches
    patches: list[str]  # the subjects that have them, the gold patches first
    scope: str
    dimensions: list[str]  # task columns, `topic` first

    @property
    def agents(self) -> list[str]:
        return [subject for subject in self.patches if subject != self.baseline]

    @property
    def has_gold(self) -> bool:
        return self.baseline in self.patches

    @property
    def has_only_patches(self) -> bool:
        return bool(self.patches) and not self.subjects and not self.repairs

    @property
    def rules(self) -> str:
        return "the taxonomy's rules" if self.scope == "classified" else "every reported rule"


def outline_of(connection: DuckDBPyConnection) -> Outline:
    def column(sql: str) -> list[Any]:
        return [value for (value,) in connection.execute(sql).fetchall()]

    overall = "from smell_rates where dimension = 'all' and scope"
    subjects = column(
        f"select subject {overall} = 'reported' and subject is distinct from baseline order by 1"
    )
    models = column("select subject from dim_subjects where role = 'model'")
    patches = patch_subjects(connection)
    return Outline(
        baseline=next(iter(column("select subject from dim_subjects where role = 'baseline'")), None),
        subjects=subjects,
        has_average=len({*models} & {*subjects}) > 1,
        repairs=sorted({*column("select subject from repair_funnel")} - {*patches}),
        patches=patches,
        scope="classified" if column(f"select 1 {overall} = 'classified' and vs > 0") else "reported",
        dimensions=column(
            """select dimension from smell_rates
               where dimension not in ('all', 'correctness') and bin_number is null and n_tasks > 0
               group by dimension having count(distinct scenario) > 1
               order by dimension != 'topic', count(distinct scenario), dimension"""
        ),
    )
