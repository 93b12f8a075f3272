"""The headline of a study of patches, as `build` prints it."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.outline import patch_tools, share_text
from lintlake.cli.printing import as_table, percent
from lintlake.cli.records import Record, records
from lintlake.cli.saved_queries import our_query

_OPTIONAL = ("no verdict", "broke a file")


def patch_headline(connection: DuckDBPyConnection) -> Iterator[str]:
    rows = [_cells(row) for row in records(connection, our_query("patch_summary").sql)]
    if not rows:
        return
    columns = [name for name in rows[0] if name not in _OPTIONAL or any(row[name] for row in rows)]
    table = as_table(columns, [[row[name] for name in columns] for row in rows], right=range(1, len(columns)))
    yield (
        f"New findings per patch in source files, beside the gold patches of the same tasks:\n{table}\n"
        f"Every reported rule{patch_tools(connection)} counts. "
        '"counted" is the share of all its new findings that a row holds.\n'
        "Agents' rows may be over different tasks. The saved question patch_head_to_head pairs agents,\n"
        "and patch_roles adds their test, scratch and generated files."
    )


def _cells(row: Record) -> Record:
    resolved = ""
    if row["n_resolved"] is not None:
        rate = row["resolved_rate_of_submitted"]
        resolved = f"{row['n_resolved']:,}" + ("" if rate is None else f" ({percent(rate)})")
    if row["ci_low"] is None:
        interval = row["why_no_statistics"]
    else:
        interval = f"{row['ci_low']:+.3f} to {row['ci_high']:+.3f}"
    return {
        "subject": row["subject"],
        "submitted": row["n_submitted"],
        "applied": row["n_applied"],
        "resolved": resolved,
        "no verdict": row["n_without_verdict"] if resolved else None,
        "broke a file": row["n_with_broken_file"],
        "compared": row["n_compared"],
        "new": _mean(row["introduced"]),
        "gold": _mean(row["baseline_introduced"]),
        "difference": _mean(row["difference"], "+"),
        "95% interval": interval,
        "counted": share_text(row["share_of_findings"]),
    }


def _mean(value: float | None, sign: str = "") -> str:
    return "" if value is None else f"{value:{sign}.3f}"
