"""Which statement became which: the same in order, then moved, then edited."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence

from rapidfuzz.distance import Indel

from lintlake.analysis.alignment import matching
from lintlake.analysis.alignment.code import SCOPES, Code, Statement
from lintlake.analysis.alignment.renames import find_renames
from lintlake.analysis.alignment.tokens import KEYWORDS, PUNCTUATION, is_telling

# How alike two statements must be: edited in place, also moved, or also moved to another declaration.
_EDITED, _EDITED_AND_MOVED, _EDITED_ELSEWHERE = 0.5, 0.75, 0.85
# Shorter statements recur by chance, so alone they are not followed into another declaration.
_DISTINCTIVE = 5
_SAME_ROLE = {"elif": "if", "while": "for", "do": "for"}
_ROLES = frozenset(
    ["if", "for", "return", "throw", "raise", "catch", "except", "switch", "try", "with", "else"]
)

Statements = Sequence[Statement]


class StatementPairing:
    """`pairs` maps a statement before the repair to its counterpart, and `words` holds what was compared."""

    def __init__(self, before: Code, after: Code, declarations: dict[Statement, Statement]) -> None:
        self.pairs = dict(declarations)
        self.words: dict[Statement, list[str]] = {}
        self._taken = {*declarations, *declarations.values()}
        self._gists: dict[Statement, tuple[str, ...]] = {}
        for code in (before, after):
            for file in code.files.values():
                for one in (file.root, *file.statements):
                    self._set_words(one, [text.replace("'", '"') for text in code.words(one)])
        for old, new in declarations.items():
            self._pair_bodies(old, new)
        olds, news = (
            self._left(
                [one for file in code.files.values() for one in file.statements if one.kind not in SCOPES]
            )
            for code in (before, after)
        )
        if olds and news:
            self._pair_across_declarations(olds, news)
            self._pair_parents()

    def _set_words(self, statement: Statement, words: list[str]) -> None:
        self.words[statement] = words
        self._gists[statement] = tuple([word for word in words if word not in PUNCTUATION])

    def _pair_bodies(self, old_scope: Statement, new_scope: Statement) -> None:
        olds, news = old_scope.body, new_scope.body
        old_code = [old_scope, *(one for one in olds if one.kind != "comment")]
        new_code = [new_scope, *(one for one in news if one.kind != "comment")]
        renames = find_renames([self.words[one] for one in old_code], [self.words[one] for one in new_code])
        for one in old_code if renames else ():
            if not renames.keys().isdisjoint(self.words[one]):
                self._set_words(one, [renames.get(word, word) for word in self.words[one]])
        old_keys, new_keys = [*map(self._in_context, olds)], [*map(self._in_context, news)]
        if old_keys == new_keys:
            self._take(olds, news, [(at, at) for at in range(len(olds))])
            return
        # Only a statement that each side has once is certain. The rest is weighed between those.
        old_gists, new_gists = [self._gists[one] for one in olds], [self._gists[one] for one in news]
        anchors = matching.unique_anchors(old_gists, new_gists)
        self._take(olds, news, anchors)
        between = [
            (olds[old_gap.start : old_gap.stop], news[new_gap.start : new_gap.stop])
            for old_gap, new_gap in matching.gaps(anchors, len(olds), len(news))
            if old_gap and new_gap
        ]
        self._pair_equal(olds, news, self._gists.get, only_unique=True)
        self._pair_equal(olds, news, lambda one: one.name, only_unique=True)
        for old_part, new_part in between:
            self._pair_in_order(self._left(old_part), self._left(new_part))
        self._pair_equal(olds, news, self._in_context)
        self._pair_equal(
            olds, news, lambda one: self._gists[one] if any(map(is_telling, self._gists[one])) else None
        )
        self._pair_alike(olds, news, _EDITED_AND_MOVED)

    def _pair_in_order(self, olds: Statements, news: Statements) -> None:
        same: matching.Pairs = []
        if len(olds) * len(news) > matching.FEW:
            same = matching.common_subsequence([*map(self._in_context, olds)], [*map(self._in_context, news)])
            self._take(olds, news, same)
        for old_gap, new_gap in matching.gaps(same, len(olds), len(news)):
            self._weigh(olds[old_gap.start : old_gap.stop], news[new_gap.start : new_gap.stop])

    def _weigh(self, olds: Statements, news: Statements) -> None:
        def score(old: int, new: int) -> float:
            one, other = olds[old], news[new]
            likeness = self._likeness(one, other)
            role = self._role(one)
            likeness += 0.25 * (likeness < _EDITED and role is not None and role == self._role(other))
            if likeness < _EDITED:
                return 0
            return likeness**2 + 0.1 * (self._parent_gist(one) == self._parent_gist(other))

        self._take(olds, news, matching.best_in_order(len(olds), len(news), score))

    def _pair_across_declarations(self, olds: Statements, news: Statements) -> None:
        """Extracted and inlined code, and members that moved to another type."""
        same = matching.common_subsequence(
            [self._gists[one] for one in olds], [self._gists[one] for one in news]
        )
        in_run = {*same}
        self._take(
            olds,
            news,
            [
                (old, new)
                for old, new in same
                if ((old - 1, new - 1) in in_run or (old + 1, new + 1) in in_run)
                and (olds[old].scope not in self._taken or news[new].scope not in self._taken)
            ],
        )
        olds, news = ([one for one in side if self._is_distinctive(one)] for side in (olds, news))
        self._pair_equal(olds, news, self._gists.get)
        self._pair_alike(olds, news, _EDITED_ELSEWHERE)

    def _pair_parents(self) -> None:
        """A loop or branch whose header was rewritten is still the one that holds the same statements."""
        votes = Counter(
            (old.parent, new.parent)
            for old, new in self.pairs.items()
            if old.parent is not None and old.parent not in self._taken
            if new.parent is not None and new.parent not in self._taken
            if self._role(old.parent) is not None and self._role(old.parent) == self._role(new.parent)
        )
        for old, new in matching.best_first((count, *pair) for pair, count in votes.items()):
            self._take([old], [new], [(0, 0)])

    def _pair_equal(
        self,
        olds: Statements,
        news: Statements,
        key: Callable[[Statement], Hashable],
        only_unique: bool = False,
    ) -> None:
        for same_olds, same_news in matching.grouped(self._left(olds), self._left(news), key, key):
            if not only_unique or len(same_olds) == len(same_news) == 1 and self._is_telling(same_olds[0]):
                self._take(
                    same_olds, same_news, [(at, at) for at in range(min(len(same_olds), len(same_news)))]
                )

    def _pair_alike(self, olds: Statements, news: Statements, least: float) -> None:
        olds, news = ([one for one in self._left(side) if self._is_telling(one)] for side in (olds, news))
        tried = matching.candidates([self._gists[one] for one in olds], [self._gists[one] for one in news])
        scored = ((self._likeness(olds[old], news[new]), old, new) for old, new in tried)
        self._take(olds, news, matching.best_first(one for one in scored if one[0] >= least))

    def _likeness(self, old: Statement, new: Statement) -> float:
        one, other = self._gists[old], self._gists[new]
        if (old.kind == "comment") != (new.kind == "comment") or (old.kind == "import") != (
            new.kind == "import"
        ):
            return 0
        if one == other:
            return 1
        if old.kind == "comment":
            return 0.9 * Indel.normalized_similarity(" ".join(one), " ".join(other))
        shared = {*one} & {*other}
        if not any(map(is_telling, shared)):
            return 0.25 * bool(shared & KEYWORDS)
        return Indel.normalized_similarity(one, other)

    def _role(self, statement: Statement) -> str | None:
        words = self.words[statement]
        role = _SAME_ROLE.get(words[0], words[0]) if words else None
        return role if role in _ROLES else None

    def _is_telling(self, statement: Statement) -> bool:
        return statement.kind == "comment" or any(map(is_telling, self._gists[statement]))

    def _is_distinctive(self, statement: Statement) -> bool:
        return statement.kind in ("field", "import", "comment") or len(self._gists[statement]) >= _DISTINCTIVE

    def _parent_gist(self, statement: Statement) -> Hashable:
        parent = statement.parent
        return None if parent is None or parent.kind in SCOPES else self._gists[parent]

    def _in_context(self, statement: Statement) -> Hashable:
        return self._gists[statement], self._parent_gist(statement)

    def _left(self, statements: Statements) -> list[Statement]:
        return [one for one in statements if one not in self._taken]

    def _take(self, olds: Statements, news: Statements, pairs: matching.Pairs) -> None:
        for old, new in pairs:
            self.pairs[olds[old]] = news[new]
            self._taken.update((olds[old], news[new]))
