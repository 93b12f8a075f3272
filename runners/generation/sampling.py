"""Seeded, stratified samples that do not depend on the order of the input or on Python's version."""

import hashlib
from collections import Counter
from collections.abc import Mapping

Stratum = tuple[str, ...]


def _chance(seed: int, name: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{seed}:{name}".encode()).digest()[:8])


def proportional(strata: Mapping[str, Stratum], size: int, seed: int) -> set[str]:
    """Evenly spaced picks from the tasks, shuffled within their strata.

    Every task has the same chance, and each stratum gets its share to within one task.
    """
    ordered = sorted(strata, key=lambda name: (strata[name], _chance(seed, name)))
    start = _chance(seed, "") % len(ordered)
    return {ordered[(start + pick * len(ordered)) // size] for pick in range(size)}


def balanced(strata: Mapping[str, Stratum], size: int, seed: int) -> set[str]:
    """One task from each stratum in turn, while it lasts."""
    seen, turns = Counter[Stratum](), {}
    for name in sorted(strata, key=lambda name: _chance(seed, name)):
        turns[name] = (seen[strata[name]], _chance(seed, repr(strata[name])))
        seen[strata[name]] += 1
    return set(sorted(turns, key=turns.__getitem__)[:size])
