"""Replaces the lists in each row of a table by their statistics."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.statistics.bootstrap import Floats
from lintlake.analysis.statistics.correlation import Correlation, correlate
from lintlake.analysis.statistics.means import equal_means_p_value
from lintlake.analysis.statistics.proportions import PairedIntervals, paired_intervals
from lintlake.analysis.statistics.shifts import Shift, metric_shift


def cell_value(cell: Any) -> Any:
    """An Arrow list as a NumPy array, and anything else as a Python value."""
    if isinstance(cell, pa.ListScalar) and cell.is_valid:
        return np.asarray(cell.values)
    return cell.as_py()


def _map_rows(
    session: DuckDBPyConnection,
    series: DuckDBPyRelation,
    compute: Callable[..., Any],
    arguments: list[str],
    results: Sequence[str],
) -> DuckDBPyRelation:
    """The columns `arguments` go to `compute`, and the fields `results` of its answer take their place."""
    table = series.to_arrow_table()
    rows = zip(*(table[name] for name in arguments), strict=True)
    answers = [compute(*map(cell_value, row)) for row in rows]
    table = table.drop_columns(arguments)
    for name in results:
        kind = "string" if name == "why_no_statistics" else "double"
        table = table.append_column(name, pa.array([getattr(answer, name) for answer in answers], kind))
    return session.from_arrow(table)


def correlations(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    return _map_rows(session, series, correlate, ["xs", "ys"], Correlation._fields)


def metric_tests(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    arguments = ["before_values", "after_values", "task_ids"]
    return _map_rows(session, series, metric_shift, arguments, Shift._fields)


def rate_intervals(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    arguments = ["hits", "other_hits", "totals", "seed", "resamples"]
    return _map_rows(session, series, paired_intervals, arguments, PairedIntervals._fields)


def sampled_rate_intervals(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    """For sides that may have unequally many samples of a task, which would mislead Wilcoxon's test."""

    def compute(
        least_variance: float | None, own: Floats | None, other: Floats | None, *rest: Any
    ) -> PairedIntervals:
        intervals = paired_intervals(own, other, *rest)
        if own is None or other is None:
            return intervals
        [p_value] = equal_means_p_value(own[:, None], other[:, None], np.array([least_variance]))
        return intervals._replace(p_value=p_value)

    arguments = ["least_variance", "hits", "other_hits", "totals", "seed", "resamples"]
    return _map_rows(session, series, compute, arguments, PairedIntervals._fields)
