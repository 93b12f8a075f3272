"""The rate ratios of each row of `int_length_series`, without and with length."""

import numpy as np
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.statistics.regression import RateRatio, Solutions, rate_ratio
from lintlake.warehouse.steps.cache import refresh_cache
from lintlake.warehouse.steps.hidden_pandas import reveal_pandas
from lintlake.warehouse.steps.workers import Row

_KEY = "md5(observations::varchar)"
_COLUMNS = ", ".join(
    f"{fit}_{name} double" for fit in ("unadjusted", "adjusted") for name in RateRatio._fields
)


def length_fits(session: DuckDBPyConnection, series: DuckDBPyRelation) -> DuckDBPyRelation:
    """A fit is quick, but loading statsmodels is not, and the cache spares a rebuild that."""
    source = f"({series.sql_query()})"
    inputs = f"select {_KEY} as key, observations from {source} where why_no_statistics is null"
    cache = refresh_cache(session, "length_fits", _COLUMNS, inputs, _both_fits)
    return session.sql(
        f"select * exclude (key, observations) from {source} left join {cache} as fits on fits.key = {_KEY}"
    )


def _both_fits(row: Row) -> list[Row]:
    reveal_pandas()
    [observations] = row
    solutions = Solutions(*np.array(observations, dtype=float).T)
    return [(*rate_ratio(solutions, at_equal_length=False), *rate_ratio(solutions, at_equal_length=True))]
