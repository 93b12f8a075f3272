"""A repair's pooled rates with their intervals, alone and paired with another repair."""

from collections.abc import Mapping
from typing import Any

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.ingest import store

_COLUMNS = """
    subject varchar, other_subject varchar, measure varchar, n_tasks bigint, n bigint, n_hits bigint,
    n_unsure bigint, other_n_unsure bigint, rate double, other_rate double, ci_low double, ci_high double,
    other_ci_low double, other_ci_high double, difference_ci_low double, difference_ci_high double,
    p_value double"""


def repair_estimates(
    session: DuckDBPyConnection, task_rates: DuckDBPyRelation, settings: DuckDBPyRelation
) -> DuckDBPyRelation:
    chosen = dict(settings.fetchall())
    groups = session.sql(
        f"""select subject, other_subject, measure, sum(own_unsure), sum(other_unsure),
                list(n order by task_id), list(own_hits order by task_id), list(other_hits order by task_id)
            from ({task_rates.sql_query()}) group by all order by all"""
    ).fetchall()
    session.execute(f"create or replace temp table repair_estimates ({_COLUMNS})")
    store.append(session, "repair_estimates", [_estimate(group, chosen) for group in groups])
    return session.sql("select * from repair_estimates")


def _estimate(group: tuple[Any, ...], settings: Mapping[str, str]) -> tuple[Any, ...]:
    subject, other_subject, measure, own_unsure, other_unsure, totals, own, other = group
    # Where nothing could be shown to be safe, the rate is not 0.
    rate = None if own_unsure and not any(own) else sum(own) / sum(totals)
    other_rate = None if other_unsure and not any(other) else sum(other) / sum(totals)
    intervals: list[float | None] = [None] * 7
    if len(totals) >= int(settings["statistics.min_tasks"]):
        import numpy as np

        from lintlake.analysis.statistics.proportions import rate_difference, rate_interval

        draws = int(settings["statistics.seed"]), int(settings["statistics.resamples"])
        hits, other_hits, sizes = np.array([own, other, totals], dtype=float)
        if rate is not None:
            intervals[:2] = rate_interval(hits, sizes, *draws)
        if other_subject is not None and other_rate is not None:
            intervals[2:4] = rate_interval(other_hits, sizes, *draws)
            if rate is not None:
                intervals[4:] = rate_difference(hits, other_hits, sizes, *draws)
    counts = len(totals), sum(totals), sum(own), own_unsure, other_unsure
    return (subject, other_subject, measure, *counts, rate, other_rate, *intervals)
