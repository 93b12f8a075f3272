"""Adds intervals and tests to each row of paired counts."""

from collections import defaultdict

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.statistics import counts
from lintlake.analysis.statistics.bootstrap import Floats

_MEASURES = ("introduced", "fixed")
_ROWS_AT_ONCE = 250


def count_differences(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    table = series.to_arrow_table()
    fields = counts.CountDifferences._fields
    results = {f"{measure}_{name}": np.full(len(table), np.nan) for measure in _MEASURES for name in fields}
    # Rows with equally many tasks share their draws, so they are resampled together.
    by_size = defaultdict(list)
    for row, own in enumerate(table.select(["n_tasks", "why_no_statistics"]).to_pylist()):
        if own["why_no_statistics"] is None:
            by_size[own["n_tasks"]].append(row)
    for alike in by_size.values():
        for start in range(0, len(alike), _ROWS_AT_ONCE):
            rows = alike[start : start + _ROWS_AT_ONCE]
            part = table.take(rows)
            seed, resamples = part["seed"][0].as_py(), part["resamples"][0].as_py()
            for measure in _MEASURES:
                own, other = (
                    counts.Side(_matrix(part, f"{side}_{measure}"), _matrix(part, f"{side}_lines"))
                    for side in ("own", "other")
                )
                for name, values in counts.count_differences(own, other, seed, resamples)._asdict().items():
                    results[f"{measure}_{name}"][rows] = values
    for name, values in results.items():
        table = table.append_column(name, pa.array(values, from_pandas=True))
    return session.from_arrow(table)


def _matrix(rows: pa.Table, column: str) -> Floats:
    """A column for each row's list."""
    return np.array(rows[column].to_pylist(), dtype=float).T
