"""Draws a chain of repairs, round by round."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FuncFormatter, MaxNLocator, PercentFormatter

from lintlake.cli.figures.canvas import BLUE, GREEN, GREY, ORANGE, page
from lintlake.cli.records import Record

_PANEL, _GAP = 0.8, 0.16  # inches


def trajectory(rows: list[Record]) -> Figure:
    first, rounds = rows[0], [row["round"] for row in rows]
    note = f"Solutions analysed in every round: {first['n_solutions']:,}. Left out: {first['n_excluded']:,}."
    note += " Bars: findings introduced (up) and fixed (down) since the point before."
    panels = [_smells, _changes]
    if first["pass_rate"] is not None:
        panels.insert(1, _passes)
        note += f" Tasks with a verdict in every round: {first['n_tasks_judged']:,}."
    height = len(panels) * (_PANEL + _GAP) - _GAP
    figure, whole = page(height, note, left=0.68, right=0.08, top=0.08, bottom=0.38)
    box = whole.get_position()
    whole.remove()
    inch = box.height / height
    for n, draw in enumerate(panels):
        axes = figure.add_axes(
            (box.x0, box.y1 - (n * (_PANEL + _GAP) + _PANEL) * inch, box.width, _PANEL * inch)
        )
        draw(axes, rows)
        axes.set_xlim(-0.5, rounds[-1] + 0.5)
        axes.set_xticks(rounds[:: 1 + rounds[-1] // 12])
        axes.tick_params(axis="x", labelbottom=draw is _changes)
        axes.grid(axis="y")
        axes.yaxis.set_label_coords(-0.16, 0.5)
    axes.set_xlabel("Round (0 is the original)")
    return figure


def _line(axes: Axes, rows: list[Record], column: str, colour: str) -> None:
    rounds, values = [row["round"] for row in rows], [row[column] for row in rows]
    axes.plot(rounds, values, color=colour, marker="o", ms=3.5, linewidth=1, clip_on=False)


def _smells(axes: Axes, rows: list[Record]) -> None:
    _line(axes, rows, "vs", "black")
    axes.set(ylim=(0, 1.1 * max(row["vs"] for row in rows) or 1), ylabel="Violations\nper solution")
    axes.locator_params(axis="y", nbins=4)


def _passes(axes: Axes, rows: list[Record]) -> None:
    _line(axes, rows, "pass_rate", GREEN)
    axes.set(ylim=(0, 1), yticks=[0, 0.5, 1], ylabel="Pass rate")
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _changes(axes: Axes, rows: list[Record]) -> None:
    known = [row for row in rows if row["n_fixed"] is not None]
    rounds, short = [row["round"] for row in known], EngFormatter(sep="")
    axes.bar(rounds, [row["n_introduced"] for row in known], 0.4, color=ORANGE)
    axes.bar(rounds, [-row["n_fixed"] for row in known], 0.4, color=BLUE)
    axes.axhline(0, color=GREY, linewidth=0.7)
    most = 1.1 * max([1, *(row[side] for row in known for side in ("n_fixed", "n_introduced"))])
    axes.set(ylim=(-most, most), ylabel="Findings of\nevery rule")
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True, symmetric=True))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda count, _: short(abs(count))))
