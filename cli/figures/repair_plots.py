"""Draws what a repair did, as bars."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import EngFormatter, FuncFormatter, MaxNLocator

from lintlake.cli.figures.canvas import BLUE, GREY, ORANGE, UNKNOWN, legend_above, page_of_rows
from lintlake.cli.records import Record

_PALE = "#F3CF82"


def _count_axis(axes: Axes) -> None:
    short = EngFormatter(sep="")
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda count, _: short(abs(count))))


def funnel(rows: list[Record]) -> Figure:
    has_unknown = any(row["n_unknown"] for row in rows)
    figure, axes = page_of_rows(
        [row["step"] for row in rows],
        [
            f"{row['n_passed']:,} to {row['n_passed'] + row['n_unknown']:,}"
            if row["n_unknown"]
            else f"{row['n_passed']:,}"
            for row in rows
        ],
        "Solutions that pass every step so far",
        "Hatched: failed no step, but lacks evidence for one." if has_unknown else "",
    )
    passed = [row["n_passed"] for row in rows]
    axes.barh(range(len(rows)), passed, 0.65, color=BLUE)
    for n, row in enumerate(rows):
        if row["n_unknown"]:
            axes.barh(n, row["n_unknown"], 0.65, left=row["n_passed"], **UNKNOWN)
    _count_axis(axes)
    return figure


def _bars(names: list[str], counts: list[int], are_pale: list[bool], axis: str, note: str) -> Figure:
    figure, axes = page_of_rows(names, [f"{count:,}" for count in counts], axis, note)
    axes.barh(range(len(names)), counts, 0.65, color=[_PALE if is_pale else BLUE for is_pale in are_pale])
    _count_axis(axes)
    return figure


def new_violations(rows: list[Record], *, note: str) -> Figure:
    rules, counts, are_pale = ([row[name] for row in rows] for name in ("rule", "n_introduced", "is_layout"))
    if any(are_pale):
        note = f"Pale: a rule about layout alone. {note}"
    return _bars(rules, counts, are_pale, "Violations introduced", note)


def test_failures(rows: list[Record], *, note: str) -> Figure:
    causes, counts = [row["cause"] for row in rows], [row["n_tests"] for row in rows]
    are_pale = [row["cause_group"] == "broken API" for row in rows]
    if any(are_pale):
        note = f"Pale: a broken API. {note}"
    return _bars(causes, counts, are_pale, "Tests that passed before, and no longer do", note)


def metric_shifts(rows: list[Record]) -> Figure:
    figure, axes = page_of_rows(
        [f"{row['metric']} ({row['source']})" for row in rows],
        [row["shift"] for row in rows],
        "Files",
        "At the right: the Wilcoxon signed-rank test's verdict at 5%, uncorrected.",
        top=0.22,
    )
    for n, row in enumerate(rows):
        if row["n_files"]:
            axes.barh([n, n], [-row["n_decreased"], row["n_increased"]], 0.65, color=[BLUE, ORANGE])
        else:
            axes.axhspan(n - 0.32, n + 0.32, **UNKNOWN)
    most = 1.05 * max(1, *(row[side] for row in rows for side in ("n_decreased", "n_increased")))
    axes.set_xlim(-most, most)
    axes.axvline(0, color=GREY, linewidth=0.7)
    _count_axis(axes)
    legend_above(figure, [Patch(color=BLUE), Patch(color=ORANGE)], ["fell (left)", "rose (right)"], 2)
    return figure
