"""The interval, p-value and effect size of every rate that `int_rate_groups` lists."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation, OutOfMemoryException

from lintlake.ingest import store
from lintlake.warehouse.steps.series import cell_value

if TYPE_CHECKING:
    from lintlake.analysis.statistics.rates import SmellCounts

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
        _drop_buffers(session)
        store.append(session, "rate_tests", _tested(rows, _Sides(session, values)))
    return session.table("rate_tests")


def _drop_buffers(session: DuckDBPyConnection) -> None:
    """DuckDB fills its limit with blocks that it has read, and the resamples need room beside them."""
    [(limit,)] = session.execute("select current_setting('memory_limit')").fetchall()
    with suppress(OutOfMemoryException):
        session.execute("set memory_limit = '300MB'")
    session.execute(f"set memory_limit = '{limit}'")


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
                f"""select task_number, smell_id, value from ({self._values})
                    where basis_id = ? and subject = ? and slice = ?""",
                key,
            ).fetchnumpy()
            self._read[key] = SmellCounts(*map(np.asarray, cells.values()))
        return self._read[key]


def _tested(groups: list[dict[str, Any]], sides: _Sides) -> Iterator[tuple[Any, ...]]:
    from lintlake.analysis.statistics.rates import Question, answer_all

    questions = (
        Question(
            sides.of(group["basis_id"], group["subject"], group["slice"]),
            sides.of(group["basis_id"], group["against"], group["against_slice"]),
            group["tasks"],
            group["smells"],
            group["withouts"],
            np.column_stack([group["locs"], group["baseline_locs"]]) if group["is_per_line"] else None,
        )
        for group in groups
    )
    answers = answer_all(questions, groups[0]["seed"], groups[0]["resamples"])
    keys = (
        (group["group_id"], int(smell), int(without), group["is_per_line"])
        for group in groups
        for smell, without in zip(group["smells"], group["withouts"], strict=True)
    )
    for key, answer in zip(keys, answers.tolist(), strict=True):
        yield (*key, *(None if math.isnan(number) else number for number in answer))
