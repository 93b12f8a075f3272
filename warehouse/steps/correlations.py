"""Correlates each pair of lists."""

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.ingest import store


def correlations(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    session.execute(
        f"""create or replace temp table correlations as
            select * exclude (xs, ys), len(xs) as n_points, null::double as pearson,
                null::double as pearson_p_value, null::double as spearman, null::double as spearman_p_value,
                null::varchar as why_no_statistics
            from ({series.sql_query()}) limit 0"""
    )
    table = series.to_arrow_table()
    if len(table):
        from lintlake.analysis.statistics.correlation import correlate

        names = table.drop_columns(["xs", "ys"]).to_pylist()
        store.append(
            session,
            "correlations",
            (
                (*name.values(), len(xs), *correlate(np.asarray(xs.values), np.asarray(ys.values)))
                for name, xs, ys in zip(names, table["xs"], table["ys"], strict=True)
            ),
        )
    return session.table("correlations")
