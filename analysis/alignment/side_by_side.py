"""Which line of a file to show beside which line of its repair."""

from collections import Counter
from itertools import zip_longest

from lintlake.analysis.alignment.aligning import Alignment
from lintlake.analysis.alignment.code import Code
from lintlake.analysis.alignment.matching import best_first, gaps, longest_in_order
from lintlake.analysis.lexing import split_lines


def line_pairs(name: str, before: str, after: str) -> list[tuple[int | None, int | None]]:
    """Every line of both sides once and in order, from 1. Lines that share the most tokens stand together."""
    old_code, new_code = Code({name: before}), Code({name: after})
    old_file, new_file = old_code.files[name], new_code.files[name]
    shared = Counter(
        (old_file.line_of(old) - 1, new_file.line_of(new) - 1)
        for old, new in sorted(Alignment(old_code, new_code, [(name, name)]).forward.items())
    )
    together = longest_in_order(sorted(best_first((count, *lines) for lines, count in shared.items())))
    rows: list[tuple[int | None, int | None]] = []
    between = {
        old_gap.stop: (old_gap, new_gap)
        for old_gap, new_gap in gaps(together, len(split_lines(before)), len(split_lines(after)))
    }
    for old, new in together:
        rows += zip_longest(*between.pop(old, ((), ())))
        rows.append((old, new))
    for last in between.values():
        rows += zip_longest(*last)
    return [(None if old is None else old + 1, None if new is None else new + 1) for old, new in rows]
