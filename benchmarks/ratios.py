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
        target = f"at least {self.target}" if self.is_speedup else f"at most {self.target}"
        cells = (
            self.work,
            f"{self.ours:,.2f} {self.unit}",
            f"{self.beside}: {self.theirs:,.2f} {self.unit}",
            f"{self.measured:.2f} times faster" if self.is_speedup else f"{self.measured:.2f}",
            target if self.is_reached else f"{target} MISSED",
        )
        return f"| {' | '.join(cells)} |"


HEADER = "| Work | lintlake | Beside | Ratio | Target |\n|---|---|---|---|---|"
