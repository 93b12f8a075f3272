"""The bootstrap over tasks. Every column is resampled by the same draws, which keeps pairs together."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
import scipy
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_CELLS_AT_ONCE = 2**24
_CELLS_IN_CACHE = 2**15
_MOST_DRAWS = 50_000_000
_FEWEST_RESAMPLES = 1000


def affordable_resamples(n_tasks: int, wanted: int) -> int:
    """Fewer resamples for very many tasks, where the interval is narrow anyway."""
    return min(wanted, max(_FEWEST_RESAMPLES, _MOST_DRAWS // max(n_tasks, 1)))


def resampled_sums(values: Floats, seed: int, resamples: int) -> Floats:
    """The column sums of `values[n_tasks, k]` in each resample of its rows, as `[resamples, k]`.

    The draws depend only on the seed and the number of tasks, so no other column changes a result.
    """
    n_tasks = len(values)
    if n_tasks * resamples <= _CELLS_AT_ONCE:
        blocks: Iterable[Floats] = _kept_draws(n_tasks, seed, resamples)
    else:
        blocks = _draws(n_tasks, seed, resamples)
    # Many columns repeat, such as the baseline's beside each model's.
    places: dict[bytes, int] = {}
    order = [places.setdefault(column.tobytes(), len(places)) for column in values.T.astype(float)]
    columns = np.frombuffer(b"".join(places)).reshape(len(places), n_tasks)
    return np.hstack([columns @ counts.T for counts in blocks])[order].T


def _draws(n_tasks: int, seed: int, resamples: int) -> Iterator[Floats]:
    """How often each task is in each resample, a block of resamples at a time."""
    generator, block = np.random.default_rng(seed), max(1, _CELLS_AT_ONCE // n_tasks)
    for start in range(0, resamples, block):
        counts = np.empty((min(block, resamples - start), n_tasks))
        for rows in np.array_split(counts, min(len(counts), 1 + counts.size // _CELLS_IN_CACHE)):
            cells = generator.integers(n_tasks, size=rows.shape)
            cells += np.arange(0, rows.size, n_tasks)[:, None]
            rows[:] = np.bincount(cells.ravel(), minlength=rows.size).reshape(rows.shape)
        yield counts


@lru_cache(maxsize=2)
def _kept_draws(n_tasks: int, seed: int, resamples: int) -> list[Floats]:
    return list(_draws(n_tasks, seed, resamples))


def percentile_interval(estimates: Floats, n_tasks: int) -> tuple[Floats, Floats]:
    """The 95% interval of each column of `estimates[resamples, k]`.

    The plain percentile interval is too narrow for few tasks, so its tails are those of Student's t
    (Hesterberg's expanded interval). Where undefined resamples fill a tail, both ends are NaN.
    """
    tail = scipy.special.ndtr(np.sqrt(n_tasks / (n_tasks - 1)) * scipy.special.stdtrit(n_tasks - 1, 0.025))
    outside = int(tail * len(estimates))
    ordered = np.partition(estimates.T, [outside, -1 - outside], axis=1)  # NaN goes last
    low, high = ordered[:, outside], ordered[:, -1 - outside]
    is_bounded = np.isfinite(low) & np.isfinite(high)
    return np.where(is_bounded, low, np.nan), np.where(is_bounded, high, np.nan)


def increase_interval(
    own: Floats, other: Floats, seed: int, resamples: int, sizes: Floats | None = None
) -> tuple[Floats, Floats]:
    """The interval of `sum(own) / sum(other) - 1` for each column.

    With `sizes[n_tasks, 2]`, each side's sum is first divided by the sum of its own sizes.
    """
    n_tasks, k = own.shape
    sums = resampled_sums(np.hstack([own, other] if sizes is None else [own, other, sizes]), seed, resamples)
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = sums[:, :k] / sums[:, k : 2 * k]
        if sizes is not None:
            ratios *= sums[:, -1:] / sums[:, -2:-1]
    low, high = percentile_interval(ratios, n_tasks)
    # The last digits of a matrix product depend on the processor.
    return np.round(low - 1, 10), np.round(high - 1, 10)
