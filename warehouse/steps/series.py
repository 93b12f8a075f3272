"""Replaces the lists in each row of a table by their statistics.

scipy is slow to load and many studies have no rows here, so each function imports what it needs.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation


def cell_value(cell: Any) -> Any:
    """An Arrow list as a NumPy array, and anything else as a Python value."""
    if isinstance(cell, pa.ListScalar) and cell.is_valid:
        return np.asarray(cell.values)
    return cell.as_py()


def _map_rows(
    session: DuckDBPyConnection,
    series: DuckDBPyRelation,
    compute: Callable[..., Sequence[Any]],
    arguments: list[str],
    results: dict[str, str],
) -> DuckDBPyRelation:
    """The columns `arguments` go to `compute`, and its answers take their place, typed as `results` says."""
    table = series.to_arrow_table()
    rows = zip(*(table[name] for name in arguments), strict=True)
    answers = [compute(*map(cell_value, row)) for row in rows]
    table = table.drop_columns(arguments)
    for position, (name, kind) in enumerate(results.items()):
        table = table.append_column(name, pa.array([answer[position] for answer in answers], kind))
    return session.from_arrow(table)


def correlations(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    def compute(xs: Any, ys: Any) -> Sequence[Any]:
        from lintlake.analysis.statistics.correlation import correlate

        return correlate(xs, ys)

    numbers = dict.fromkeys(["pearson", "pearson_p_value", "spearman", "spearman_p_value"], "double")
    return _map_rows(session, series, compute, ["xs", "ys"], numbers | {"why_no_statistics": "string"})


def metric_tests(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    names = [
        "normality_statistic",
        "normality_p_value",
        "delta_normality_p_value",
        "wilcoxon_statistic",
        "p_value",
        "task_p_value",
        "mean_signed_rank",
        "effect_size",
    ]

    def compute(before: Any, after: Any, tasks: Any) -> Sequence[Any]:
        if before is None:
            return [None] * len(names)
        from lintlake.analysis.statistics.shifts import metric_shift

        shift = metric_shift(before, after, tasks)
        return [getattr(shift, name) for name in names]

    arguments = ["before_values", "after_values", "task_ids"]
    return _map_rows(session, series, compute, arguments, dict.fromkeys(names, "double"))


def repair_intervals(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    names = ["ci_low", "ci_high", "other_ci_low", "other_ci_high"]
    names += ["difference_ci_low", "difference_ci_high", "p_value"]

    def compute(hits: Any, other_hits: Any, totals: Any, seed: int, resamples: int) -> Sequence[Any]:
        if hits is None and other_hits is None:
            return [None] * len(names)
        from lintlake.analysis.statistics.proportions import rate_difference, rate_interval

        own = (None, None) if hits is None else rate_interval(hits, totals, seed, resamples)
        other = (None, None) if other_hits is None else rate_interval(other_hits, totals, seed, resamples)
        if hits is None or other_hits is None:
            return (*own, *other, None, None, None)
        return (*own, *other, *rate_difference(hits, other_hits, totals, seed, resamples))

    arguments = ["hits", "other_hits", "totals", "seed", "resamples"]
    return _map_rows(session, series, compute, arguments, dict.fromkeys(names, "double"))
