"""Wilcoxon's signed-rank test, two-sided, for many columns of paired differences at once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import scipy

from lintlake.analysis.statistics.bootstrap import Floats

# scipy's own limits for an exact test, without ties and with them.
_EXACT_WITHOUT_TIES = 50
_EXACT_WITH_TIES = 13


class SignedRanks(NamedTuple):
    n_differing: Floats
    positive_rank_sum: Floats
    negative_rank_sum: Floats
    p_value: Floats  # 1 where no pair differs
    rank_biserial: Floats  # from -1 (every difference is negative) to 1; 0 where no pair differs


def average_ranks(values: Floats) -> Floats:
    """Ranks from 1 within each row. Equal values share the mean of theirs."""
    order = np.argsort(values)
    tie_starts = np.flatnonzero(np.diff(np.take_along_axis(values, order, -1), prepend=-np.inf))
    tie_sizes = np.diff(tie_starts, append=values.size)
    tie_ranks = tie_starts % values.shape[-1] + (tie_sizes + 1) / 2
    ranks = np.empty(values.shape)
    np.put_along_axis(ranks, order, np.repeat(tie_ranks, tie_sizes).reshape(values.shape), -1)
    return ranks


def signed_ranks(differences: Floats) -> SignedRanks:
    """Test each column of `differences[n_pairs, k]`. Zeros are dropped, as Wilcoxon did.

    The p-value is that of `scipy.stats.wilcoxon`, except that up to 13 differing pairs get the exact
    test however many zeros there are: the normal approximation calls four of them significant.
    """
    differences = np.round(differences, 9)  # means over samples must tie where they are equal
    n_differing = np.count_nonzero(differences, axis=0)
    ranks = average_ranks(np.abs(differences).T).T - (len(differences) - n_differing)
    positive = np.sum(ranks, axis=0, where=differences > 0)
    negative = np.sum(ranks, axis=0, where=differences < 0)

    is_exact = n_differing <= _EXACT_WITH_TIES
    if len(differences) <= _EXACT_WITHOUT_TIES:
        is_exact |= (n_differing == len(differences)) & np.diff(np.sort(ranks, axis=0), axis=0).all(axis=0)
    p_value = np.ones(differences.shape[1])
    # Given the ranks, the difference of the two sums has this variance, ties included.
    variance = np.sum(ranks**2, axis=0, where=differences != 0)[~is_exact]
    p_value[~is_exact] = 2 * scipy.special.ndtr(-np.abs(positive - negative)[~is_exact] / np.sqrt(variance))
    for column in np.flatnonzero(is_exact & (n_differing > 0)):
        doubled = np.sort(2 * ranks[differences[:, column] != 0, column]).astype(int)
        smaller = round(2 * min(positive[column], negative[column]))
        p_value[column] = min(1, 2 * _cumulative_chances(tuple(doubled))[smaller])
    effect = (positive - negative) / np.maximum(positive + negative, 1)
    return SignedRanks(n_differing.astype(float), positive, negative, p_value, effect)


@lru_cache(maxsize=4096)
def _cumulative_chances(ranks: tuple[int, ...]) -> Floats:
    """The chance that the positive ranks sum to at most each number, if each sign is a coin's toss."""
    chances = np.zeros(sum(ranks) + 1)
    chances[0] = 1
    for rank in ranks:
        chances[rank:] = chances[rank:] + chances[:-rank]
    return np.cumsum(chances / 2 ** len(ranks))
