"""How a column is finished, which follows from its name.

- A rate or a share is a percentage, and an increase or a difference has a sign.
- `ci_low` and `ci_high`, with any prefix, share a cell, in the format of the column before them.
- `is_significant` is a mark on the estimate of the last interval before it, or else on the column before it.
- `why_no_statistics` is a lettered note on the row's first unknown cell.
"""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lintlake.cli.finished.definitions import Format, TableDefinition
from lintlake.cli.records import Record
from lintlake.cli.wording import UNKNOWN, amount, clipped, p_text, percentage, signed_amount

SIGNIFICANT, REASON = "is_significant", "why_no_statistics"
_WORDS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
USUAL_FOLDS: list[str] = _WORDS["folds"]
_FRACTION = re.compile(r"(^|_)(rate|share|coverage|weight|difference|overlap)(_|$)|^pass_at_k$")
NUMBER_WRITERS: dict[Format, Callable[[Any], str]] = {
    "percent": percentage,
    "signed percent": lambda value: percentage(value, signed=True),
    "amount": lambda value: f"{value:,}" if isinstance(value, int) else amount(value),
    "signed amount": signed_amount,
    "count": lambda value: amount(value).removesuffix("0") if value % 1 else f"{value:,.0f}",
    "p": p_text,
    "label": str,
}


@dataclass(frozen=True)
class Column:
    name: str
    heading: str
    format: Format
    high: str | None = None  # the other end, if it is an interval
    is_marked: bool = False

    def text(self, record: Record) -> str:
        if self.high and record[self.name] is not None:
            return f"{self._worded(record[self.name])} to {self._worded(record[self.high])}"
        return self._worded(record[self.name])

    def _worded(self, value: Any) -> str:
        if value is None:
            return UNKNOWN
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, str):
            return clipped(_WORDS["values"].get(self.name, {}).get(value, value))
        return NUMBER_WRITERS[self.format](value)


def _heading(name: str) -> str:
    words = re.sub(r"^(n|is)_", "", name).replace("_", " ")
    words = re.sub(r"\b(vs|sd|cwe)\b", lambda word: word[0].upper(), words)
    return _WORDS["headings"].get(name) or words[0].upper() + words[1:]


def usual_format(name: str, *, compares_counts: bool = False) -> Format:
    if name.endswith(("p_value", "p_adjusted")):
        return "p"
    if name == "difference" and compares_counts:
        return "signed amount"
    if name == "difference" or name.endswith("increase_rate"):
        return "signed percent"
    if name in ("line", "sample"):
        return "label"
    if name.startswith("n_"):
        return "count"
    return "percent" if _FRACTION.search(name) and not name.endswith("_ratio") else "amount"


def columns_of(names: list[str], definition: TableDefinition, *, compares_counts: bool) -> list[Column]:
    shown = [name for name in names if name not in (SIGNIFICANT, REASON) and not name.endswith("ci_high")]
    marked, columns = _marked(names), list[Column]()
    for name in shown:
        if name.endswith("ci_low"):
            high = name.removesuffix("low") + "high"
            column = Column(name, definition.headings.get(name, "95% interval"), columns[-1].format, high)
        else:
            heading = definition.headings.get(name) or _heading(name)
            form = definition.formats.get(name) or usual_format(name, compares_counts=compares_counts)
            column = Column(name, heading, form, is_marked=name == marked)
        columns.append(column)
    return columns


def _marked(names: list[str]) -> str | None:
    if SIGNIFICANT not in names:
        return None
    before = names[: names.index(SIGNIFICANT)]
    intervals = [place for place, name in enumerate(before) if name.endswith("ci_low")]
    return before[intervals[-1] - 1] if intervals else before[-1]


def reason_of(record: Record) -> str | None:
    """Why the row lacks a statistic, in words that rows can share and that name no setting."""
    reason: str | None = record.get(REASON)
    if reason is None or reason == "it is the baseline":
        return None
    reason = re.sub(r"too few tasks: \d+, and statistics.min_tasks is (\d+)", r"fewer than \1 tasks", reason)
    return reason[0].upper() + reason[1:]
