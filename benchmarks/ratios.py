"""What a benchmark reports: one thing's time or memory beside another's, and the ratio to reach."""

from typing import NamedTuple


class Ratio(NamedTuple):
    work: str
    ours: float
    beside: str
    theirs: float
    target: float
    is_speedup: bool = False  # then the target is the least of theirs over ours, else the most of its inverse
    unit: str = "s"

    @property
    def measured(self) -> float:
        return self.theirs / self.ours if self.is_speedup else self.ours / self.theirs

    @property
    def is_reached(self) -> bool:
        return self.measured >= self.target if self.is_speedup else self.measured <= self.target

    def __str__(self) -> str:
        """A row of the tables in docs/benchmarks.md."""
        target = f"{self.target} times" if self.is_speedup else f"At most {self.target}"
        cells = (
            self.work,
            f"{_figure(self.ours)} {self.unit}",
            f"{self.beside}: {_figure(self.theirs)} {self.unit}",
            _figure(self.measured) + (" times faster" if self.is_speedup else ""),
            target if self.is_reached else f"{target} (**missed**)",
        )
        return f"| {' | '.join(cells)} |"


def _figure(value: float) -> str:
    decimals = 2 if value < 10 else 1 if value < 100 else 0
    return f"{value:,.{decimals}f}"


HEADER = "| Work | lintlake | Beside | Ratio | Target |\n|---|---|---|---|---|"
