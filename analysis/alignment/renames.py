"""Names that a repair changed, known by the tokens around their uses."""

from collections import Counter, defaultdict
from collections.abc import Hashable

from lintlake.analysis.alignment.matching import best_first, candidates, overlap
from lintlake.analysis.alignment.tokens import is_name

_SAME_USES = 0.5


def find_renames(before: list[list[str]], after: list[list[str]], never: set[str | None]) -> dict[str, str]:
    """From the words of each side's statements: each name that went, with the one that took its place."""
    old_words = {word for words in before for word in words}
    new_words = {word for words in after for word in words}
    gone = {*filter(is_name, old_words - new_words - never)}
    come = {*filter(is_name, new_words - old_words - never)}
    if not gone or not come:
        return {}
    old_uses, new_uses = _uses(before, gone), _uses(after, come)
    olds, news = list(old_uses), list(new_uses)
    scored = []
    for old, new in candidates(list(old_uses.values()), list(new_uses.values())):
        score = overlap(old_uses[olds[old]], new_uses[news[new]])
        if olds[old].replace("_", "").lower() == news[new].replace("_", "").lower():
            score += 0.5
        if score >= _SAME_USES:
            # Names that are used alike keep their order.
            scored.append((score - abs(old - new) * 1e-6, olds[old], news[new]))
    return dict(best_first(scored))


def _uses(statements: list[list[str]], names: set[str]) -> dict[str, Counter[Hashable]]:
    uses: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for words in statements:
        if not names.isdisjoint(words):
            masked = ["", "", *("?" if word in names else word for word in words if word != "final"), "", ""]
            form = hash(tuple(masked))
            for at, word in enumerate(word for word in words if word != "final"):
                if word in names:
                    uses[word].update([(form, at), (*masked[at : at + 2], 0), (0, *masked[at + 3 : at + 5])])
    return uses
