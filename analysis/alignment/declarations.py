"""Which type or function became which, wherever it moved."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain, pairwise

from rapidfuzz.distance import Indel

from lintlake.analysis.alignment.code import BOILERPLATE, Code, Statement
from lintlake.analysis.alignment.matching import FEW, best_first, candidates, grouped, overlap
from lintlake.analysis.alignment.tokens import PUNCTUATION, is_content, is_name

# How alike two declarations must be: renamed in place, moved under their name, or both.
_RENAMED, _MOVED, _RENAMED_AND_MOVED = 0.45, 0.3, 0.7
# The same, where one declaration went and one came in its place.
_REWRITTEN = 0.35
# The same, where the same code calls it, too.
_REPLACED = 0.25
# Short declarations, such as getters, share a form by chance. Those with this many tokens do not.
_LONG_FORM = 25
# The share of its names and literals that a body must take to another file: under its name, or any other.
_KEPT_UNDER_ITS_NAME, _KEPT = 0.5, 0.8
# Unrelated types have these, and write them much alike. So do constructors and Python's `__eq__`.
_USUAL_NAMES = frozenset(
    ["call", "clone", "close", "compare", "compareTo", "equals", "hashCode", "main", "run", "toString"]
)


def pair_declarations(
    before: Code, after: Code, roots: list[tuple[Statement, Statement]]
) -> dict[Statement, Statement]:
    pairing = _Pairing(before, after)
    pairing.descend(roots)
    for kind in ("type", "function"):
        olds = [one for one in before.statements if one.kind == kind]
        news = [one for one in after.statements if one.kind == kind]
        for same_olds, same_news in grouped(pairing.left(olds), pairing.left(news), _name, _name):
            pairing.descend(pairing.alike(same_olds, same_news, _MOVED))
        pairing.descend(pairing.alike(olds, news, _RENAMED_AND_MOVED))
    return pairing.pairs


class _Pairing:
    def __init__(self, before: Code, after: Code) -> None:
        self.before, self.after = before, after
        self.pairs: dict[Statement, Statement] = {}
        self.taken: set[Statement] = set()

    def left(self, declarations: list[Statement]) -> list[Statement]:
        return [one for one in declarations if one not in self.taken]

    def descend(self, pairs: list[tuple[Statement, Statement]]) -> None:
        """Take these pairs, then pair what they declare, and so on inwards."""
        waiting = self._take(pairs)
        while waiting:
            old, new = waiting.pop()
            olds, news = self.left(old.declarations), self.left(new.declarations)
            for key in (_name, _loose_name):
                for same_olds, same_news in grouped(self.left(olds), self.left(news), key, key):
                    waiting += self._take(self._overloads(same_olds, same_news))
            waiting += self._take(self.alike(olds, news, _RENAMED, in_place=True))
            waiting += self._take(self._replaced_helper(old, new))

    def alike(
        self, olds: list[Statement], news: list[Statement], least: float, *, in_place: bool = False
    ) -> list[tuple[Statement, Statement]]:
        olds, news = self.left(olds), self.left(news)
        if not olds or not news:
            return []
        old_texts = [_code(self.before, one) for one in olds]
        new_texts = [_code(self.after, one) for one in news]
        common = {*chain(*old_texts)} & {*chain(*new_texts)}
        old_bags, new_bags = [*map(_words, old_texts)], [*map(_words, new_texts)]
        old_forms, new_forms = ([_form(texts, common) for texts in side] for side in (old_texts, new_texts))
        scored = []
        for old, new in candidates(
            [[*bag, *form] for bag, form in zip(old_bags, old_forms, strict=True)],
            [[*bag, *form] for bag, form in zip(new_bags, new_forms, strict=True)],
        ):
            if olds[old].kind != news[new].kind:
                continue
            same_words = overlap(old_bags[old], new_bags[new])
            same_form = overlap(old_forms[old], new_forms[new])
            is_long = min(len(old_texts[old]), len(new_texts[new])) >= _LONG_FORM
            if self._are_apart(olds[old], news[new]) and not self._has_moved(olds[old], news[new], same_form):
                continue
            if least and not is_long and not any(map(is_content, {*old_texts[old]} & {*new_texts[new]})):
                continue
            is_only_choice = is_long and len(olds) == len(news) == 1
            threshold = min(least, _REWRITTEN) if is_only_choice and in_place else least
            if max(same_words, same_form) >= threshold:
                # Overloads are told apart by their parameters more than by their bodies.
                headers = Indel.normalized_similarity(
                    self.before.words(olds[old]), self.after.words(news[new])
                )
                bonus = 2 if headers == 1 else 0
                scored.append((same_words + same_form + bonus + headers / 10, olds[old], news[new]))
        return best_first(scored)

    def _are_apart(self, old: Statement, new: Statement) -> bool:
        """Whether nothing that holds the one became something that holds the other: not even its file."""
        holders = {*new.lineage()}
        return not any(self.pairs.get(holder) in holders for holder in old.lineage())

    def _has_moved(self, old: Statement, new: Statement, same_form: float) -> bool:
        """Headers recur from file to file, so the evidence must come from the bodies."""
        old_code, new_code = _code(self.before, old), _code(self.after, new)
        is_long = min(len(old_code), len(new_code)) >= _LONG_FORM
        kept = overlap(_body_content(self.before, old), _body_content(self.after, new))
        if _loose_name(old) != _loose_name(new) or _has_usual_name(old):
            return is_long and kept >= _KEPT
        return old_code == new_code or kept >= _KEPT_UNDER_ITS_NAME or (is_long and same_form >= _KEPT)

    def _replaced_helper(self, old: Statement, new: Statement) -> list[tuple[Statement, Statement]]:
        """One function went, one came, and the code that called the first now calls the second."""
        olds, news = self.left(old.declarations), self.left(new.declarations)
        if len(olds) != 1 or len(news) != 1:
            return []
        old_callers, new_callers = _callers(self.before, olds[0], old), _callers(self.after, news[0], new)
        is_called_alike = any(self.pairs.get(caller) in new_callers for caller in old_callers)
        return self.alike(olds, news, _REPLACED) if is_called_alike else []

    def _overloads(self, olds: list[Statement], news: list[Statement]) -> list[tuple[Statement, Statement]]:
        if len(olds) == len(news) and (len(olds) == 1 or len(olds) ** 2 > FEW):
            return list(zip(olds, news, strict=True))
        return self.alike(olds, news, 0)

    def _take(self, pairs: list[tuple[Statement, Statement]]) -> list[tuple[Statement, Statement]]:
        self.pairs.update(pairs)
        self.taken.update(one for pair in pairs for one in pair)
        return list(pairs)


def _name(declaration: Statement) -> Hashable:
    is_constructor = declaration.scope is not None and declaration.name == declaration.scope.name
    return declaration.kind, None if is_constructor else declaration.name


def _loose_name(declaration: Statement) -> Hashable:
    """`twoSum` is `two_sum`."""
    return declaration.kind, (declaration.name or "").replace("_", "").lower()


def _has_usual_name(declaration: Statement) -> bool:
    name = declaration.name or ""
    is_constructor = declaration.scope is not None and name == declaration.scope.name
    return is_constructor or name in _USUAL_NAMES or (name.startswith("__") and name.endswith("__"))


def _body_content(code: Code, declaration: Statement) -> Counter[str]:
    return Counter(
        code.texts[token]
        for token in range(declaration.start, declaration.end)
        if code.owners[token] is not declaration
        and code.owners[token].kind not in BOILERPLATE
        and is_content(code.texts[token])
    )


def _callers(code: Code, declaration: Statement, within: Statement) -> set[Statement]:
    outside = chain(range(within.start, declaration.start), range(declaration.end, within.end))
    return {code.owners[at].scope or within for at in outside if code.texts[at] == declaration.name}


def _code(code: Code, declaration: Statement) -> list[str]:
    tokens = range(declaration.start, declaration.end)
    return [code.texts[token] for token in tokens if code.owners[token].kind != "comment"]


def _words(texts: list[str]) -> Counter[Hashable]:
    words = [text for text in texts if text not in PUNCTUATION]
    return Counter([*words, *pairwise(words)])


def _form(texts: list[str], common: set[str]) -> Counter[Hashable]:
    """Runs of tokens, blind to the names that only one side has."""
    masked = [text if text in common or not is_name(text) else "?" for text in texts if text not in "{}"]
    return Counter(zip(masked, masked[1:], masked[2:], masked[3:], strict=False))
