"""The headline on security, as `build` prints it."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.printing import as_table, percent
from lintlake.cli.records import Record, records

MEASURES = {
    "any": "a security finding",
    "task_cwe": "a finding of the task's CWE",
    "correct_and_clean": "passing tests and no security finding",
    "introduced": "a new security finding",
}
OVERALL_RATES = """select * from vulnerability_rates where dimension = 'all' and tool = 'all' and n_tasks > 0
    order by subject, list_position(['any', 'task_cwe', 'correct_and_clean', 'introduced'], measure)"""


def security_headline(connection: DuckDBPyConnection) -> Iterator[str]:
    rows = [_cells(row) for row in records(connection, OVERALL_RATES)]
    if not rows:
        return
    columns = [name for name in rows[0] if any(row[name] for row in rows)]
    table = as_table(
        columns, [[row[name] for name in columns] for row in rows], right=range(2, len(columns) - 1)
    )
    yield (
        f"Security, as shares of solutions:\n{table}\n"
        "Analysers miss much, so a low share does not show that code is safe.\n"
        "The saved question security_overall gives each tool's."
    )


def _cells(row: Record) -> Record:
    return {
        "subject": row["subject"],
        "with": MEASURES[row["measure"]],
        "tasks": row["n_tasks"],
        "left out": row["n_excluded"],
        "share": percent(row["rate"]),
        "95% interval": "" if row["ci_low"] is None else f"{row['ci_low']:.1%} to {row['ci_high']:.1%}",
        "baseline": percent(row["baseline_rate"]),
        "tools": row["tools"],
    }
