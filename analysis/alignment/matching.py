"""Ways to pair the items of two lists, none of which takes quadratic time on long ones."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import TypeVar

from rapidfuzz.distance import Indel

T = TypeVar("T", bound=Hashable)
Pairs = list[tuple[int, int]]

# Up to this many pairs, every one is tried.
FEW = 2500
_RARE = 12


def best_first(scored: Iterable[tuple[float, T, T]]) -> list[tuple[T, T]]:
    """One to one, the highest score first. Of equal scores, the earlier given wins."""
    pairs = []
    old_taken: set[T] = set()
    new_taken: set[T] = set()
    for _, old, new in sorted(scored, key=lambda candidate: -candidate[0]):
        if old not in old_taken and new not in new_taken:
            old_taken.add(old)
            new_taken.add(new)
            pairs.append((old, new))
    return pairs


def grouped(
    olds: Iterable[T], news: Iterable[T], old_key: Callable[[T], Hashable], new_key: Callable[[T], Hashable]
) -> list[tuple[list[T], list[T]]]:
    """The items of both sides under each key that both have. The key None matches nothing."""
    groups: dict[Hashable, tuple[list[T], list[T]]] = {}
    for old in olds:
        if (key := old_key(old)) is not None:
            groups.setdefault(key, ([], []))[0].append(old)
    for new in news if groups else ():
        if (group := groups.get(new_key(new))) is not None:
            group[1].append(new)
    return [group for group in groups.values() if group[1]]


def candidates(olds: Sequence[Iterable[Hashable]], news: Sequence[Iterable[Hashable]]) -> Pairs:
    """The pairs worth scoring, given each item's features: all, or those that share the most rare ones."""
    if len(olds) * len(news) <= FEW:
        return list(product(range(len(olds)), range(len(news))))
    holders = defaultdict(list)
    for new, features in enumerate(news):
        for feature in set(features):
            holders[feature].append(new)
    pairs: Pairs = []
    for old, features in enumerate(olds):
        shared = Counter(
            new for feature in set(features) if len(holders[feature]) <= _RARE for new in holders[feature]
        )
        pairs += [(old, new) for new in sorted(shared, key=lambda new: (-shared[new], new))[:5]]
    return pairs


def overlap(old: Counter[T], new: Counter[T]) -> float:
    """Dice's coefficient of two bags."""
    shared = sum(min(old[key], new[key]) for key in old.keys() & new.keys())
    return 2 * shared / (old.total() + new.total() or 1)


def gaps(pairs: Pairs, n_old: int, n_new: int) -> Iterator[tuple[range, range]]:
    """What lies between ordered pairs, where either side has anything."""
    old_start = new_start = 0
    for old, new in [*pairs, (n_old, n_new)]:
        if old > old_start or new > new_start:
            yield range(old_start, old), range(new_start, new)
        old_start, new_start = old + 1, new + 1


def common_subsequence(olds: Sequence[Hashable], news: Sequence[Hashable]) -> Pairs:
    """Equal items, in order. Long lists are first cut at the items that each has once."""
    if olds == news:
        return [(at, at) for at in range(len(olds))]
    anchors = unique_anchors(olds, news) if len(olds) * len(news) > FEW else []
    pairs = list(anchors)
    for old_gap, new_gap in gaps(anchors, len(olds), len(news)):
        if old_gap and new_gap:
            numbers: dict[Hashable, int] = {}
            old_part = [numbers.setdefault(olds[at], len(numbers)) for at in old_gap]
            new_part = [numbers.setdefault(news[at], len(numbers)) for at in new_gap]
            for block in Indel.editops(old_part, new_part).as_matching_blocks():
                pairs += [(old_gap[block.a + n], new_gap[block.b + n]) for n in range(block.size)]
    return sorted(pairs)


def unique_anchors(olds: Sequence[Hashable], news: Sequence[Hashable]) -> Pairs:
    groups = grouped(range(len(olds)), range(len(news)), olds.__getitem__, news.__getitem__)
    return longest_in_order([(old[0], new[0]) for old, new in groups if len(old) == len(new) == 1])


def longest_in_order(pairs: Pairs) -> Pairs:
    """Of pairs sorted by their first item, the most that do not cross."""
    tails: list[int] = []
    lengths = []
    for _, new in pairs:
        at = bisect_left(tails, new)
        tails[at : at + 1] = [new]
        lengths.append(at)
    kept: Pairs = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(tails) - len(kept) - 1:
            kept.append(pair)
    return kept[::-1]


def best_in_order(n_old: int, n_new: int, score: Callable[[int, int], float]) -> Pairs:
    """The pairs that do not cross and have the highest sum of scores. A score of 0 is no pair."""
    if n_old * n_new > FEW:
        old_half, new_half = n_old // 2, n_new // 2
        if min(old_half, new_half) > 0:
            rest = best_in_order(
                n_old - old_half, n_new - new_half, lambda old, new: score(old + old_half, new + new_half)
            )
            first = best_in_order(old_half, new_half, score)
            return first + [(old + old_half, new + new_half) for old, new in rest]
    scores = [[score(old, new) for new in range(n_new)] for old in range(n_old)]
    best = [[0.0] * (n_new + 1) for _ in range(n_old + 1)]
    for old in reversed(range(n_old)):
        row, below = best[old], best[old + 1]
        for new in reversed(range(n_new)):
            row[new] = max(below[new], row[new + 1], below[new + 1] + scores[old][new])
    pairs, old, new = [], 0, 0
    while old < n_old and new < n_new:
        # Of two equal choices the earlier wins, since a copy tends to follow its original.
        if scores[old][new] and best[old][new] <= best[old + 1][new + 1] + scores[old][new] + 1e-9:
            pairs.append((old, new))
            old, new = old + 1, new + 1
        elif best[old][new] == best[old + 1][new]:
            old += 1
        else:
            new += 1
    return pairs
