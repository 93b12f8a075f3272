"""The interval, p-value and effect size of every rate that `int_rate_groups` lists."""

import math
from functools import cache
from typing import Any

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.statistics.rates import Question, SmellCounts, answer_all
from lintlake.warehouse.steps.cache import append
from lintlake.warehouse.steps.series import cell_value
from lintlake.warehouse.steps.workers import Row

_COLUMNS = """group_id integer, smell_id integer, without_smell_id integer, is_per_line boolean,
    ci_low double, ci_high double, p_value double, effect_size double, n_tasks_differing bigint"""


def rate_tests(
    session: DuckDBPyConnection, groups: DuckDBPyRelation, values: DuckDBPyRelation
) -> DuckDBPyRelation:
    session.execute(f"create or replace temp table rate_tests ({_COLUMNS})")
    # Groups of one size share their draws if they follow each other.
    table = groups.order("len(tasks)").to_arrow_table()
    rows = [{name: cell_value(table[name][n]) for name in table.column_names} for n in range(len(table))]
    if rows:
        append(session, "rate_tests", _tested(session, rows, values))
    return session.table("rate_tests")


def _tested(session: DuckDBPyConnection, groups: list[dict[str, Any]], values: DuckDBPyRelation) -> list[Row]:
    @cache
    def counts(basis_id: int, subject: str, part: str) -> SmellCounts:
        cells = session.execute(
            f"""select task_number, smell_id, value from ({values.sql_query()})
                where basis_id = ? and subject = ? and slice = ?""",
            [basis_id, subject, part],
        ).fetchnumpy()
        return SmellCounts(*map(np.asarray, cells.values()))

    questions = [
        Question(
            counts(group["basis_id"], group["subject"], group["slice"]),
            counts(group["basis_id"], group["against"], group["against_slice"]),
            group["tasks"],
            group["smells"],
            group["withouts"],
            np.column_stack([group["locs"], group["baseline_locs"]]) if group["is_per_line"] else None,
        )
        for group in groups
    ]
    answers = answer_all(questions, groups[0]["seed"], groups[0]["resamples"])
    keys = (
        (group["group_id"], int(smell), int(without), group["is_per_line"])
        for group in groups
        for smell, without in zip(group["smells"], group["withouts"], strict=True)
    )
    return [
        (*key, *(None if math.isnan(value) else value for value in statistics), int(n_differing))
        for key, (*statistics, n_differing) in zip(keys, answers.tolist(), strict=True)
    ]
