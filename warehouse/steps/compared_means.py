"""Replaces the two lists of tasks' means in each row by their intervals and their test."""

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.statistics.means import ComparedMeans, compare_means
from lintlake.warehouse.steps.batches import as_matrix, batches, with_results


def compared_means(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    table = series.to_arrow_table()
    results = {name: np.full(len(table), np.nan) for name in ComparedMeans._fields}
    for rows, part in batches(table, alike_in=["n_tasks", "n_on_smaller_side"]):
        compared = compare_means(
            as_matrix(part, "own_means"),
            as_matrix(part, "other_means"),
            np.array(part["least_variance"].to_pylist()),
            part["seed"][0].as_py(),
            part["resamples"][0].as_py(),
        )
        for name, values in compared._asdict().items():
            results[name][rows] = values
    return session.from_arrow(with_results(table.drop_columns(["own_means", "other_means"]), results))
