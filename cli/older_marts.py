"""Lets the report and figures read marts that were built before marts said what is significant."""

from duckdb import DuckDBPyConnection

# What the first release's report decided for itself. These stay as they are, whatever the models come to say.
_RATE_VERDICTS = "ci_low > 0 or ci_high < 0 as is_clear, p_adjusted < 0.05 as is_significant"
FIRST_RELEASE_VERDICTS = {
    "smell_rates": _RATE_VERDICTS,
    "average_rates": _RATE_VERDICTS,
    "smell_correlations": "pearson_p_value < 0.05 as is_significant",
}


def with_verdicts(connection: DuckDBPyConnection, mart: str) -> str:
    """What to select from: the mart itself, unless it lacks those columns."""
    if "is_significant" in connection.table(mart).columns:
        return mart
    return f"(select *, {FIRST_RELEASE_VERDICTS[mart]} from {mart})"
