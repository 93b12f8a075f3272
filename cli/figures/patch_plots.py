"""Draws how patches differ from the gold patches, and from each other."""

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from lintlake.cli.figures.canvas import BLUE, GREY, RED, legend_above, page_of_rows
from lintlake.cli.figures.labels import fitted
from lintlake.cli.figures.rate_plots import signed_amount
from lintlake.cli.records import Record


def differences(rows: list[Record]) -> Figure:
    return _intervals(rows, "subject", "New findings per patch, minus the gold patches'", "")


def head_to_head(rows: list[Record]) -> Figure:
    note = f"Right of zero, {fitted(rows[0]['subject'], 1.8)} adds more. "
    return _intervals(rows, "other_subject", "New findings per patch, minus this agent's", note)


def _intervals(rows: list[Record], key: str, axis: str, note: str) -> Figure:
    known = [(n, row) for n, row in enumerate(rows) if row["difference"] is not None]
    note += "Source files only. Lines: 95% intervals. In brackets: tasks compared."
    if any(row["ci_low"] is None for _, row in known):
        note += " Hollow: no interval."
    values = [
        "unknown" if row["difference"] is None else f"{signed_amount(row['difference'])} ({row['n_tasks']:,})"
        for row in rows
    ]
    figure, axes = page_of_rows([row[key] for row in rows], values, axis, note)
    axes.axvline(0, color=GREY, linewidth=0.7)
    for n, row in known:
        has_interval = row["ci_low"] is not None
        if has_interval:
            axes.plot([row["ci_low"], row["ci_high"]], [n, n], color=BLUE, linewidth=1.1, marker="|", ms=4)
        axes.plot(row["difference"], n, "o", ms=3.5, color=BLUE, mfc=BLUE if has_interval else "white")
    axes.margins(x=0.08)
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda value, _: f"{value:+g}".replace("-", "\u2212") if round(value, 9) else "0")
    )
    return figure


def footprints(rows: list[Record]) -> Figure:
    sizes = [row["median_source_lines_changed"] for row in rows]
    figure, axes = page_of_rows(
        [row["subject"] for row in rows],
        ["unknown" if size is None else f"{size:,g}" for size in sizes],
        "Overlap with the gold patch",
        "Of what either patch changes in source files, the mean share that both change. "
        "At the right: the median of changed source lines.",
        top=0.22,
    )
    marks = []
    for column, marker, colour in (("mean_file_overlap", "o", BLUE), ("mean_function_overlap", "x", RED)):
        places = [n for n, row in enumerate(rows) if row[column] is not None]
        marks += axes.plot([rows[n][column] for n in places], places, marker, ms=4, color=colour)
    axes.set_xlim(-0.04, 1.04)
    axes.set_xticks([0, 0.5, 1])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    legend_above(figure, marks, ["files", "functions"], 2)
    return figure
