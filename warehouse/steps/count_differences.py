"""Adds intervals and tests to each row of paired counts."""

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.statistics import counts
from lintlake.warehouse.steps.batches import as_matrix, batches, with_results

_MEASURES = ("introduced", "fixed")


def count_differences(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    table = series.to_arrow_table()
    fields = counts.CountDifferences._fields
    results = {f"{measure}_{name}": np.full(len(table), np.nan) for measure in _MEASURES for name in fields}
    for rows, part in batches(table, alike_in=["n_tasks"]):
        seed, resamples = part["seed"][0].as_py(), part["resamples"][0].as_py()
        for measure in _MEASURES:
            own, other = (
                counts.Side(as_matrix(part, f"{side}_{measure}"), as_matrix(part, f"{side}_lines"))
                for side in ("own", "other")
            )
            for name, values in counts.count_differences(own, other, seed, resamples)._asdict().items():
                results[f"{measure}_{name}"][rows] = values
    return session.from_arrow(with_results(table, results))
