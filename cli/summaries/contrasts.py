"""The headlines on length and on attributes, as `build` prints them."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.printing import as_table, percent
from lintlake.cli.records import Record, records

_SHARES = {"pass_rate": "pass rate", "any": "with a security finding", "resolved": "resolved"}
_COUNTS = {"all": "VS", "introduced": "new findings"}
_MOST_CONTRASTS = 12


def contrast_headlines(connection: DuckDBPyConnection, scope: str) -> Iterator[str]:
    """`scope` is that of the headline on smells."""
    yield from _at_equal_length(connection, scope)
    yield from _significant_contrasts(connection, scope)


def _at_equal_length(connection: DuckDBPyConnection, scope: str) -> Iterator[str]:
    rows = connection.execute(
        """select subject, n_tasks, format('{:.2f}', rate_ratio), format('{:.2f}', adjusted_rate_ratio),
               format('{:.2f} to {:.2f}', adjusted_ci_low, adjusted_ci_high)
           from length_adjusted_rates where scope = ? and adjusted_rate_ratio is not null order by subject""",
        [scope],
    ).fetchall()
    if rows:
        headings = ["subject", "tasks", "as it is", "at equal length", "95% interval"]
        yield f"VS as a multiple of the baseline's:\n{as_table(headings, rows, right=range(1, 5))}"


def _significant_contrasts(connection: DuckDBPyConnection, scope: str) -> Iterator[str]:
    headlines = [
        row
        for row in records(
            connection, "from factor_contrasts order by factor, level, against_level, scope, smell"
        )
        if row["scope"] in (scope, "correctness", "security", "patches") and row["smell"] in _SHARES | _COUNTS
    ]
    if not headlines:
        return
    n_tested = sum(row["p_value"] is not None for row in headlines)
    n_confounded = sum(row["is_confounded"] for row in headlines)
    significant = [_cells(row) for row in headlines if row["is_significant"]]
    lines = [
        f"Contrasts of attributes: {n_tested:,} tested, {len(significant):,} significant, {n_confounded:,} "
        "confounded. The saved question factor_contrasts has them all."
    ]
    if significant:
        headings = ["attribute", "value", "against", "measure", "is", "against", "also differs"]
        lines.append(as_table(headings, significant[:_MOST_CONTRASTS], right=range(4, 6)))
    yield "\n".join(lines)


def _cells(row: Record) -> list[str]:
    is_share = row["smell"] in _SHARES
    means = [percent(mean) if is_share else f"{mean:.3f}" for mean in (row["vs"], row["against_vs"])]
    measure = (_SHARES | _COUNTS)[row["smell"]]
    return [row["factor"], row["level"], row["against_level"], measure, *means, row["confounded_with"] or ""]
