"""Tests each code metric for a shift across a repair."""

from typing import Any

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.ingest import store

_TESTS = (
    *("normality_statistic", "normality_p_value", "delta_normality_p_value", "wilcoxon_statistic", "p_value"),
    *("task_p_value", "mean_signed_rank", "effect_size"),
)
_PAIRED = "filter (where delta is not null)"
_IN_ORDER = "order by task_id, sample, file"


def metric_shifts(session: DuckDBPyConnection, file_metrics: DuckDBPyRelation) -> DuckDBPyRelation:
    files = f"({file_metrics.sql_query()})"
    groups = session.sql(
        f"""select subject, source, metric, list(before_value {_IN_ORDER}), list(after_value {_IN_ORDER}),
                list(task_id {_IN_ORDER})
            from {files} where delta is not null group by all"""
    ).fetchall()
    columns = ", ".join(f"{name} double" for name in _TESTS)
    keys = "subject varchar, source varchar, metric varchar"
    session.execute(f"create or replace temp table shift_tests ({keys}, {columns})")
    store.append(session, "shift_tests", [_tested(*group) for group in groups])
    return session.sql(
        f"""with summaries as (
                select subject, source, metric, count(delta) as n_files,
                    count(*) - count(delta) as n_unpaired,
                    count(*) filter (where delta > 0) as n_increased,
                    count(*) filter (where delta < 0) as n_decreased,
                    median(before_value) {_PAIRED} as median_before,
                    median(after_value) {_PAIRED} as median_after,
                    median(delta) as median_delta, avg(delta) as mean_delta
                from {files} group by all
            )
            select subject, source, metric,
                case
                    when n_files = 0 then 'not measured'
                    when p_value is null then 'nothing changed'
                    when p_value >= 0.05 then 'no clear shift'
                    when effect_size > 0 then 'increased'
                    else 'decreased'
                end as shift,
                * exclude (subject, source, metric)
            from summaries left join shift_tests using (subject, source, metric)"""
    )


def _tested(
    subject: str, source: str, metric: str, before: list[float], after: list[float], tasks: list[str]
) -> tuple[Any, ...]:
    import numpy as np

    from lintlake.analysis.statistics.shifts import metric_shift

    shift = metric_shift(np.array(before), np.array(after), tasks)
    return (subject, source, metric, *(getattr(shift, name) for name in _TESTS))
