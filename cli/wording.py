"""Numbers and names as a reader of the report, the paper or a finished table sees them."""

import math
from collections.abc import Sequence
from typing import Any

from lintlake.cli.exporting.rounding import number_text
from lintlake.cli.printing import printable

UNKNOWN = "—"
_LONGEST = 300


def clipped(text: str, longest: int = _LONGEST) -> str:
    return printable(text if len(text) <= longest else f"{text[: longest // 2]}…{text[-longest // 2 :]}")


def percentage(rate: float, *, signed: bool = False) -> str:
    """Rounding must not make "nearly all" into all, or "a few" into none."""
    if math.isinf(rate):
        return "no upper bound"
    decimals = next((n for n in (1, 2, 3, 4) if abs(round(rate * 100, n)) not in (0, 100)), 1)
    sign = "+" if signed and rate else ""
    return f"{rate or 0:{sign},.{decimals}%}".replace("-", "\u2212")  # `or 0` drops the sign of -0.0


def interval(low: float, high: float, *, signed: bool = False) -> str:
    return f"{percentage(low, signed=signed)} to {percentage(high, signed=signed)}"


def amount(value: float) -> str:
    value = round(value, 10)  # equal means can differ in their last digits
    return number_text(value, 3 if 0 < abs(value) < 0.005 else 2).replace("-", "\u2212")


def signed_amount(value: float) -> str:
    return f"{'+' if round(value, 10) > 0 else ''}{amount(value)}"


def amount_interval(row: dict[str, Any]) -> str:
    return f"{signed_amount(row['ci_low'])} to {signed_amount(row['ci_high'])}"


def p_text(p: float) -> str:
    if p < 0.001:
        return "<0.001"
    # "0.050" would hide which side of the threshold it is on.
    return f"{p:.4f}" if round(p, 3) == 0.05 else f"{p:.3f}"


def listed(names: Sequence[str], most: int = 6) -> str:
    shown = list(names[:most])
    if len(names) > most:
        shown.append(f"{len(names) - most:,} more")
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} and {shown[-1]}"
