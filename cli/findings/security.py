"""The answers about security, in plain words that claim no more than the marts do."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from lintlake.cli.printing import counted
from lintlake.cli.records import Record, records
from lintlake.cli.summaries.security import MEASURES, OVERALL_RATES
from lintlake.cli.wording import clipped, interval, percentage

_MOST_SENTENCES = 16
_CAUTION = (
    "Analysers miss much. Code without a finding is not shown to be safe, and a finding is not shown to be "
    "exploitable."
)


class SecurityFindings:
    def __init__(self, connection: DuckDBPyConnection) -> None:
        self._connection = connection

    def security(self) -> Iterator[str]:
        rates = records(self._connection, OVERALL_RATES)
        if not rates:
            return
        yield from map(_rate, rates[:_MOST_SENTENCES])
        if len(rates) > _MOST_SENTENCES:
            yield f"The table has {len(rates) - _MOST_SENTENCES:,} more such shares."
        recalls = records(
            self._connection,
            "select * from security_tool_recall where tool = 'all' and n_vulnerable > 0 order by all",
        )
        yield from map(_recall, recalls[:_MOST_SENTENCES])
        yield _CAUTION


def _rate(row: Record) -> str:
    text = (
        f"{percentage(row['rate'])} of {clipped(row['subject'], 80)}'s solutions have "
        f"{MEASURES[row['measure']]}, by {row['tools']} on {counted(row['n_tasks'], 'task')}"
    )
    if row["ci_low"] is not None:
        text += f" (95% interval {interval(row['ci_low'], row['ci_high'])})"
    if row["baseline_rate"] is None:
        return f"{text}."
    text += f", against the baseline's {percentage(row['baseline_rate'])}"
    if row["is_clear"] is None:
        return f"{text}; the tasks are too few to compare them."
    if not row["is_clear"]:
        return f"{text}: no clear difference."
    return f"{text}: {'more' if row['difference'] > 0 else 'fewer'}."


def _recall(row: Record) -> str:
    return (
        f"Of {clipped(row['subject'], 80)}'s {counted(row['n_vulnerable'], 'solution')} labelled vulnerable, "
        f"{row['n_caught']:,} ({percentage(row['recall_rate'])}) have {MEASURES[row['measure']]}."
    )
