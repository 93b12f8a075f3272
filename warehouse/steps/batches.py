"""Takes the rows of a table of lists to vectorised statistics, and their results back."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np
import pyarrow as pa

from lintlake.analysis.statistics.bootstrap import Floats

_ROWS_AT_ONCE = 250
_CELLS_AT_ONCE = 2**21


def batches(table: pa.Table, alike_in: list[str]) -> Iterator[tuple[list[int], pa.Table]]:
    """The rows that are to be tested, with their positions. Equally many tasks share their draws."""
    groups = defaultdict(list)
    for position, row in enumerate(table.select([*alike_in, "why_no_statistics"]).to_pylist()):
        if row["why_no_statistics"] is None:
            groups[tuple(row[name] for name in alike_in)].append(position)
    for _, positions in sorted(groups.items()):
        size = max(1, min(_ROWS_AT_ONCE, _CELLS_AT_ONCE // table["n_tasks"][positions[0]].as_py()))
        for start in range(0, len(positions), size):
            rows = positions[start : start + size]
            yield rows, table.take(rows)


def as_matrix(rows: pa.Table, column: str) -> Floats:
    """A column for each row's list, with NaN for null."""
    values = rows[column].combine_chunks().flatten().to_numpy(zero_copy_only=False)
    return np.asarray(values, dtype=float).reshape(len(rows), -1).T


def with_results(table: pa.Table, results: Mapping[str, Floats]) -> pa.Table:
    """NaN becomes null."""
    for name, values in results.items():
        table = table.append_column(name, pa.array(values, mask=np.isnan(values)))
    return table
