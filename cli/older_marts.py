"""Lets the report and figures read marts that an earlier release built."""

from duckdb import DuckDBPyConnection

# What the first release's report decided for itself. These stay as they are, whatever the models come to say.
_RATE_VERDICTS = "ci_low > 0 or ci_high < 0 as is_clear, p_adjusted < 0.05 as is_significant"
FIRST_RELEASE_VERDICTS = {
    "smell_rates": _RATE_VERDICTS,
    "average_rates": _RATE_VERDICTS,
    "model_comparisons": _RATE_VERDICTS,
    "smell_correlations": "pearson_p_value < 0.05 as is_significant",
}
# For the two overall scopes, which are those of the headlines.
_FIRST_RELEASE_SHARES = """
    coalesce(vs, 0) / nullif(max(vs) filter (where scope = 'reported') over (partition by subject), 0)
        as share_of_findings,
    if(scope = 'reported', tools, (
        select string_agg(distinct tool, ', ' order by tool) from dim_rules
        where list_contains(string_split(tools, ', '), tool) and smell_level is not null and not is_excluded
    )) as counted_tools"""


def has_rows(connection: DuckDBPyConnection, mart: str) -> bool:
    found = connection.execute(
        "select 1 from duckdb_tables() where schema_name = 'main' and table_name = ?", [mart]
    ).fetchall()
    return bool(found and connection.table(mart).limit(1).fetchall())


def has_column(connection: DuckDBPyConnection, mart: str, column: str) -> bool:
    return column in connection.table(mart).columns


def with_verdicts(connection: DuckDBPyConnection, mart: str, source: str | None = None) -> str:
    """What to select from: the mart, or a `source` made from it, unless it lacks those columns."""
    if has_column(connection, mart, "is_significant"):
        return source or mart
    return f"(select *, {FIRST_RELEASE_VERDICTS[mart]} from {source or mart})"


def with_shares(connection: DuckDBPyConnection, mart: str) -> str:
    """The same for what a row over all tasks counts."""
    if has_column(connection, mart, "share_of_findings"):
        return mart
    return f"(select *,{_FIRST_RELEASE_SHARES}\nfrom {mart} where dimension = 'all')"
