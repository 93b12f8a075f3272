"""The interval, p-value and effect size of every rate that `int_rate_questions` asks about."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation, OutOfMemoryException

from lintlake.ingest import store

if TYPE_CHECKING:
    from lintlake.analysis.statistics.rates import SmellCounts

_COLUMNS = """group_id integer, smell_id integer, without_smell_id integer, is_per_line boolean,
    ci_low double, ci_high double, p_value double, effect_size double, n_tasks_differing bigint"""


def rate_tests(
    session: DuckDBPyConnection,
    questions: DuckDBPyRelation,
    comparisons: DuckDBPyRelation,
    tasks: DuckDBPyRelation,
    values: DuckDBPyRelation,
    settings: DuckDBPyRelation,
) -> DuckDBPyRelation:
    session.execute(f"create or replace temp table rate_tests ({_COLUMNS})")
    asked = questions.filter("why_untested is null")
    if asked.limit(1).fetchall():
        # Tasks are numbered by name, so that a seed draws the same ones in every build.
        session.execute(
            f"""create or replace temp table task_numbers as
                select task_id, (row_number() over (order by task_id) - 1)::integer as task
                from (select distinct task_id from ({tasks.sql_query()}))"""
        )
        groups = list(_groups(session, asked, comparisons, tasks))
        _drop_buffers(session)
        rows = _tested(groups, _Sides(session, values), dict(settings.fetchall()))
        store.append(session, "rate_tests", rows)
    return session.table("rate_tests")


def _drop_buffers(session: DuckDBPyConnection) -> None:
    """DuckDB fills its limit with blocks that it has read, and the resamples need room beside them."""
    [(limit,)] = session.execute("select current_setting('memory_limit')").fetchall()
    with suppress(OutOfMemoryException):
        session.execute("set memory_limit = '300MB'")
    session.execute(f"set memory_limit = '{limit}'")


def _groups(
    session: DuckDBPyConnection,
    asked: DuckDBPyRelation,
    comparisons: DuckDBPyRelation,
    tasks: DuckDBPyRelation,
) -> Iterator[dict[str, Any]]:
    """Each scenario's tasks and questions. Those of one size follow each other, and share their draws."""
    table = session.sql(
        f"""with questions as (
                select group_id, is_per_line, list(smell_id order by smell_id, without_smell_id) as smells,
                    list(without_smell_id order by smell_id, without_smell_id) as withouts
                from ({asked.sql_query()}) group by all
            ),
            members as (
                select group_id, is_per_line, comparison_id, slice, list(task order by task) as tasks,
                    list(loc order by task) filter (where is_per_line) as locs,
                    list(baseline_loc order by task) filter (where is_per_line) as baseline_locs
                from (select group_id, is_per_line from questions)
                join ({tasks.sql_query()}) using (group_id) join task_numbers using (task_id)
                where is_paired and (has_loc or not is_per_line) group by all
            )
            select members.*, smells, withouts, basis_id, subject, against
            from members join questions using (group_id, is_per_line)
            join ({comparisons.sql_query()}) using (comparison_id)
            order by len(tasks)"""
    ).to_arrow_table()
    for n in range(len(table)):
        cells = {name: table[name][n] for name in table.column_names}
        yield {
            name: np.asarray(cell.values) if hasattr(cell, "values") else cell.as_py()
            for name, cell in cells.items()
        }


class _Sides:
    """Each subject's counts, read when first needed."""

    def __init__(self, session: DuckDBPyConnection, values: DuckDBPyRelation) -> None:
        self._session, self._values = session, values.sql_query()
        self._read: dict[tuple[int, str, str], SmellCounts] = {}

    def of(self, basis_id: int, subject: str, part: str) -> "SmellCounts":
        from lintlake.analysis.statistics.rates import SmellCounts

        key = (basis_id, subject, part)
        if key not in self._read:
            cells = self._session.execute(
                f"""select task, smell_id, value from ({self._values}) join task_numbers using (task_id)
                    where basis_id = ? and subject = ? and slice = ?""",
                key,
            ).fetchnumpy()
            self._read[key] = SmellCounts(*map(np.asarray, cells.values()))
        return self._read[key]


def _tested(
    groups: list[dict[str, Any]], sides: _Sides, settings: dict[str, str]
) -> Iterator[tuple[Any, ...]]:
    from lintlake.analysis.statistics.rates import Question, answer_all

    questions = (
        Question(
            sides.of(group["basis_id"], group["subject"], group["slice"]),
            sides.of(group["basis_id"], group["against"], "all"),
            group["tasks"],
            group["smells"],
            group["withouts"],
            np.column_stack([group["locs"], group["baseline_locs"]]) if group["is_per_line"] else None,
        )
        for group in groups
    )
    answers = answer_all(questions, int(settings["statistics.seed"]), int(settings["statistics.resamples"]))
    keys = (
        (group["group_id"], int(smell), int(without), group["is_per_line"])
        for group in groups
        for smell, without in zip(group["smells"], group["withouts"], strict=True)
    )
    for key, answer in zip(keys, answers.tolist(), strict=True):
        yield (*key, *(None if math.isnan(number) else number for number in answer))
