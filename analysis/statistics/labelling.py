"""The size and strata of a sample to be labelled, and what its labels show."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple


class Precision(NamedTuple):
    precision: float
    ci_low: float
    ci_high: float
    p_value: float


def sample_size(population: int, confidence: float, margin: float) -> int:
    """Cochran's size for a proportion of one half, corrected for a finite population."""
    unlimited = (NormalDist().inv_cdf((1 + confidence) / 2) / margin) ** 2 / 4
    return min(population, math.ceil(unlimited * population / (population + unlimited - 1)))


def allocate(strata: Sequence[int], size: int) -> list[int]:
    """Share `size` out in proportion, with at least one for each stratum even if that takes more."""
    size = min(max(size, len(strata)), population := sum(strata))
    quotas = [size * stratum / population for stratum in strata]
    shares = [max(1, math.floor(quota)) for quota in quotas]
    places = range(len(strata))
    for at in sorted(places, key=lambda at: shares[at] - quotas[at])[: max(0, size - sum(shares))]:
        shares[at] += 1
    # What the rare strata gained comes from those that miss it least.
    for _ in range(sum(shares) - size):
        donors = (at for at in places if shares[at] > 1)
        shares[max(donors, key=lambda at: (shares[at] - 1) / quotas[at])] -= 1
    return shares


def precision(n_right: int, n_labelled: int, threshold: float) -> Precision:
    """With Clopper and Pearson's 95% interval, and the exact one-sided test that it exceeds `threshold`."""
    from scipy import stats

    low, high = stats.binomtest(n_right, n_labelled).proportion_ci()
    test = stats.binomtest(n_right, n_labelled, threshold, alternative="greater")
    return Precision(n_right / n_labelled, float(low), float(high), float(test.pvalue))


def weighted_precision(labels: Sequence[tuple[str, int, bool]]) -> float:
    """Undo the oversampling of rare strata. Each label comes after its stratum's name and size."""
    strata = defaultdict(list)
    for name, size, is_right in labels:
        strata[name, size].append(is_right)
    right = math.fsum(size * sum(found) / len(found) for (_, size), found in strata.items())
    return right / sum(size for _, size in strata)


def cohens_kappa(pairs: Sequence[tuple[bool, bool]]) -> float | None:
    """None where both gave one and the same label throughout, so that chance explains everything."""
    n = len(pairs)
    first, second = sum(a for a, _ in pairs), sum(b for _, b in pairs)
    by_chance = first * second + (n - first) * (n - second)
    agreed = n * sum(a == b for a, b in pairs)
    return (agreed - by_chance) / (n * n - by_chance) if by_chance < n * n else None
