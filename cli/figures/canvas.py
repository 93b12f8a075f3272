"""The page that every figure is drawn on: one column wide, and the same bytes each time."""

import io
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lintlake.cli.figures.labels import POINTS, fitted_apart, fonts, width, wrapped
from lintlake.cli.records import Record

COLUMN = 3.33  # inches: the narrower of ACM's and IEEE's columns
LINE = 0.12
# Okabe and Ito's colours, which the colour-blind tell apart. Shape, hatching or text always says the same.
BLUE, ORANGE, RED, GREEN, PINK = "#0072B2", "#E69F00", "#D55E00", "#009E73", "#CC79A7"
GREY = "#555555"
UNKNOWN: dict[str, Any] = {"facecolor": "white", "edgecolor": "#999999", "hatch": "/////", "linewidth": 0.4}

_STYLE: dict[Any, Any] = {
    "font.size": POINTS,
    "text.parse_math": False,
    "axes.linewidth": 0.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#E4E4E4",
    "grid.linewidth": 0.4,
    "hatch.linewidth": 0.4,
    "legend.frameon": False,
    "xtick.major.width": 0.5,
    "ytick.major.width": 0.5,
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "svg.hashsalt": "lintlake",
}
_UNDATED: dict[str, dict[str, Any]] = {
    "pdf": {"CreationDate": None},
    "svg": {"Date": None, "Creator": None, "Format": None, "Type": None},
    "png": {"Software": None},
}


def styled() -> AbstractContextManager[None]:
    """The user's own matplotlibrc must not change a figure."""
    return matplotlib.style.context(["default", {**_STYLE, "font.family": fonts()}])


@dataclass(frozen=True)
class Chart:
    family: str
    name: str
    caption: str
    sql: str
    rows: list[Record]
    draw: Callable[[list[Record]], Figure]

    def rendered(self, formats: Iterable[str]) -> dict[str, bytes]:
        files = {}
        with styled():
            figure = self.draw(self.rows)
            for kind in formats:
                figure.savefig(stream := io.BytesIO(), format=kind, dpi=300, metadata=_UNDATED[kind])
                files[kind] = stream.getvalue()
        return files


def page(
    height: float, note: str, *, left: float, right: float, top: float, bottom: float
) -> tuple[Figure, Axes]:
    """A plot of that height within those margins, in inches, above a note on how to read it."""
    note = wrapped(note, COLUMN - 0.08)
    below = bottom + LINE * len(note.splitlines()) + 0.06
    whole = below + height + top
    figure = Figure(figsize=(COLUMN, whole))
    figure.text(0.03 / COLUMN, 0.04 / whole, note, va="bottom", color=GREY)
    return figure, figure.add_axes(
        (left / COLUMN, below / whole, 1 - (left + right) / COLUMN, height / whole)
    )


def page_of_rows(
    names: Sequence[str], values: Sequence[str], axis: str, note: str, *, top: float = 0.05
) -> tuple[Figure, Axes]:
    """One row per name, from the top, with its value written at the right. Row n is at y = n."""
    labels = fitted_apart(names, 1.2, lines=2)
    pitch = 0.27 if any("\n" in text for text in (*labels, *values)) else 0.17
    left, right = max(map(width, labels)) + 0.12, max(map(width, values)) + 0.14
    figure, axes = page(pitch * len(names) + 0.04, note, left=left, right=right, top=top, bottom=0.38)
    axes.set_yticks(range(len(names)), labels)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")
    axes.locator_params(axis="x", nbins=3 if COLUMN - left - right < 1.5 else 5)
    edge = 1 + (right - 0.03) / (COLUMN - left - right)
    for n, value in enumerate(values):
        axes.text(edge, n, value, transform=axes.get_yaxis_transform(), ha="right", va="center_baseline")
    # Centred under the plot where it fits, and never off the page.
    half = width(axis) / 2 + 0.04
    centre = min(max((left + COLUMN - right) / 2, half), COLUMN - half)
    axes.set_xlabel(axis, x=(centre - left) / (COLUMN - left - right))
    return figure, axes


def legend_above(figure: Figure, handles: list[Any], labels: list[str], columns: int) -> None:
    figure.legend(
        handles, labels, loc="upper center", ncols=columns, borderaxespad=0, columnspacing=1, labelspacing=0.3
    )
