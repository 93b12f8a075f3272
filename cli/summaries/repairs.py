"""The headline of a study of repairs, as `build` prints it."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.printing import as_table, percent
from lintlake.cli.records import records
from lintlake.cli.saved_queries import our_query


def repair_headline(connection: DuckDBPyConnection) -> Iterator[str]:
    rows = [
        {
            "subject": row["subject"],
            "target findings": row["n_targets"],
            "fate unknown": row["n_unknown_fate"],
            "fixed": percent(row["fix_rate"]),
            "safely fixed": percent(row["safe_fix_rate"]),
            "new findings": row["n_new"],
            "tests still passing": percent(row["pass_rate"]),
        }
        for row in records(connection, our_query("repair_summary").sql)
    ]
    if rows:
        table = as_table(list(rows[0]), [list(row.values()) for row in rows], right=range(1, len(rows[0])))
        yield (
            f"Repairs:\n{table}\n"
            '"fixed" is of the targets whose fate is known. "new findings" leaves layout rules out.\n'
            "A blank is unknown."
        )
