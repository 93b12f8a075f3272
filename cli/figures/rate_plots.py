"""Draws smell rates: intervals, heat maps and lines."""

import math
from collections.abc import Iterable
from typing import Any

from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import EngFormatter, FuncFormatter

from lintlake.cli.figures import canvas
from lintlake.cli.figures.canvas import BLUE, COLUMN, GREY, LINE, page, page_of_rows
from lintlake.cli.figures.labels import fitted, fitted_apart, width
from lintlake.cli.records import Record

# A star is for corrected significance, in the tables.
DAGGER_NOTE = "†: the 95% interval, uncorrected, excludes zero."
# The columns that compare two sides, and so have an interval.
_COMPARISONS = ("increase_rate", "difference")
# Only a rise gets dark, so that the worst cells stand out in grey too.
_RISE = LinearSegmentedColormap.from_list("rise", ["white", "#FDB863", "#7F3B08"])
_FALL = LinearSegmentedColormap.from_list("fall", ["white", "#A6CEE9"])
_COLOURS = ("black", BLUE, canvas.RED, canvas.GREEN, canvas.PINK, canvas.ORANGE)
_MARKERS = "os^Dv*"
_DASHES = ("-", "--", ":", "-.", (0, (6, 1)), (0, (3, 1, 1, 1, 1, 1)))


def _distinct(values: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(values))


def _signed(rate: float, decimals: int = 0) -> str:
    """In percent. Without decimals it must fit a cell, so 1,150 is 1.2k."""
    text = f"{rate * 100:+,.{decimals}f}"
    if rate >= 9.995 and not decimals:
        text = "+" + EngFormatter(places=1 if rate < 99.5 else 0, sep="")(rate * 100)
    return text.replace("-", "\u2212") if rate else "0"


def _amount(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}" if value >= 1 else f"{value:.2g}"


def signed_amount(value: float) -> str:
    """Short enough for a cell, and one finding in a thousand tasks is still not zero."""
    size = round(abs(value), 9)
    decimals = 3 if size < 0.005 else 2 if size < 9.995 else 1 if size < 99.95 else 0
    return f"{value:+.{decimals}f}".replace("-", "\u2212") if size else "0"


def _lacks_interval(row: Record, value: str = "increase_rate") -> bool:
    return value in _COMPARISONS and row[value] is not None and row["ci_low"] is None


def increase_rates(
    rows: list[Record], axis: str = "Violations per solution, against the baseline (%)"
) -> Figure:
    figure, axes = page_of_rows(
        [row["subject"] for row in rows],
        [
            "unknown" if row["increase_rate"] is None else f"{_signed(row['increase_rate'], 1)}%"
            for row in rows
        ],
        axis,
        "Lines: 95% intervals over tasks."
        + (" Hollow: no interval." if any(map(_lacks_interval, rows)) else ""),
    )
    axes.axvline(0, color=GREY, linewidth=0.7)
    for n, row in enumerate(rows):
        if row["increase_rate"] is None:
            continue
        colour, marker = ("black", "D") if row["is_average"] else (BLUE, "o")
        has_interval = row["ci_low"] is not None
        if has_interval:
            high = row["ci_high"] if math.isfinite(row["ci_high"]) else row["increase_rate"]
            axes.plot([row["ci_low"], high], [n, n], color=colour, linewidth=1.1, marker="|", markersize=4)
            if high != row["ci_high"]:
                axes.annotate("", (1, n), (high, n), ("axes fraction", "data"), "data", {"arrowstyle": "->"})
        axes.plot(
            row["increase_rate"], n, marker, ms=3.5, color=colour, mfc=colour if has_interval else "white"
        )
    axes.margins(x=0.08)
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda rate, _: f"{rate * 100:+g}".replace("-", "\u2212") if rate else "0")
    )
    return figure


def violations_per_solution(rows: list[Record]) -> Figure:
    figure, axes = page_of_rows(
        [row["subject"] for row in rows],
        ["unknown" if row["vs"] is None else _amount(row["vs"]) for row in rows],
        "Violations per solution",
        "On the tasks and tools common to all." if len(rows) > 1 else "",
    )
    for n, row in enumerate(rows):
        if row["vs"] is not None:
            axes.barh(n, row["vs"], 0.6, color=BLUE)
    axes.set_xlim(left=0)
    return figure


def heat_map(rows: list[Record], *, key: str, value: str, note: str) -> Figure:
    """A cell per value of `key` and subject, showing an `increase_rate`, a `difference` or an amount."""
    names, subjects = _distinct(row[key] for row in rows), _distinct(row["subject"] for row in rows)
    cells = {(row[key], row["subject"]): row for row in rows}
    is_rate = value == "increase_rate"
    sizes = dict.fromkeys(names, "")
    if key == "scenario":
        sizes = {name: f" ({max(row['n_tasks'] for row in rows if row[key] == name):,})" for name in names}
    room = min(1.75, COLUMN - 0.15 - 0.36 * len(subjects)) - max(map(width, sizes.values()))
    labels = [label + sizes[name] for name, label in zip(names, fitted_apart(names, room), strict=True)]
    left = max(map(width, labels)) + 0.1
    cell = min(0.9, (COLUMN - left - 0.03) / len(subjects))
    heads = fitted_apart(subjects, cell - 0.04, lines=2)
    is_upright = not any("…" in head for head in heads)
    heads = heads if is_upright else fitted_apart(subjects, 1.0, lines=2)
    top = 0.08 + (
        LINE * max(len(head.splitlines()) for head in heads) if is_upright else max(map(width, heads))
    )
    if any(cells.get((name, subject), {}).get(value) is None for name in names for subject in subjects):
        note += " Hatched: unknown, or the baseline has none." if is_rate else " Hatched: unknown."
    if any(_lacks_interval(row, value) for row in rows):
        note += " Italic: no interval."
    right = COLUMN - left - cell * len(subjects)
    figure, axes = page(0.15 * len(names), note, left=left, right=right, top=top, bottom=0.04)
    most = max((abs(row[value] or 0) for row in rows), default=0) or 1
    for y, name in enumerate(names):
        for x, subject in enumerate(subjects):
            row, place = cells.get((name, subject), {}), (x - 0.5, y - 0.5)
            if (shown := row.get(value)) is None:
                axes.add_patch(Rectangle(place, 1, 1, **canvas.UNKNOWN))
                continue
            if is_rate:
                # A rise is darkest at four times the baseline.
                depth, text = min(1, math.log2(1 + shown) / 2) if shown > 0 else shown, _signed(shown)
            elif value == "difference":
                depth, text = shown / most, signed_amount(shown)
            else:
                depth, text = shown / most, _amount(shown)
            colour = _RISE(float(depth)) if depth >= 0 else _FALL(-float(depth))
            axes.add_patch(Rectangle(place, 1, 1, facecolor=colour, edgecolor="#DDDDDD", linewidth=0.4))
            if row.get("is_clear"):
                text += "†"
            axes.text(
                x,
                y,
                text,
                ha="center",
                va="center_baseline",
                color="white" if depth > 0.75 else "black",
                style="italic" if _lacks_interval(row, value) else "normal",
            )
    axes.set(xlim=(-0.5, len(subjects) - 0.5), ylim=(len(names) - 0.5, -0.5), frame_on=False)
    axes.set_yticks(range(len(names)), labels)
    axes.xaxis.tick_top()
    axes.set_xticks(range(len(subjects)), heads, rotation=0 if is_upright else 90)
    axes.tick_params(length=0)
    return figure


def complexity_lines(rows: list[Record], *, axis: str) -> Figure:
    subjects = _distinct(row["subject"] for row in rows)
    bins = _distinct(row["bin"] for row in sorted(rows, key=lambda row: row["bin_number"]))
    values = {(row["subject"], row["bin"]): row["vs"] for row in rows if row["vs"] is not None}
    ticks = [f"{name}\n({max(row['n_tasks'] for row in rows if row['bin'] == name):,})" for name in bins]
    step = (COLUMN - 0.6) / len(bins)
    is_upright = max(map(width, ticks)) < step - 0.02
    ticks = ticks if is_upright else [fitted(tick, 0.9) for tick in ticks]
    figure, axes = page(
        1.5,
        "In brackets: most tasks in the bin. Each line is over its own compared tasks; a gap is unknown.",
        left=0.55,
        right=0.05,
        top=0.12 + 0.135 * math.ceil(len(subjects) / 2),
        bottom=0.26 + (2 * LINE if is_upright else max(map(width, ticks))),
    )
    lines = []
    for n, subject in enumerate(subjects):
        heights = [values.get((subject, name), math.nan) for name in bins]
        style: dict[str, Any] = {"color": _COLOURS[n], "marker": _MARKERS[n], "linestyle": _DASHES[n]}
        lines += axes.plot(
            heights, linewidth=1, ms=3.5, mfc="white" if n % 2 else None, clip_on=False, **style
        )
    every = math.ceil(LINE / step)
    axes.set_xticks(range(0, len(bins), every), ticks[::every], rotation=0 if is_upright else 90)
    axes.set(xlim=(-0.5, len(bins) - 0.5), ylim=(0, None), xlabel=axis, ylabel="Violations per solution")
    axes.grid(axis="y")
    canvas.legend_above(figure, lines, fitted_apart(subjects, 1.25), 2)
    return figure
