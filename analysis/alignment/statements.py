"""Which statement became which: the same in order, then moved, then edited."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from lintlake.analysis.alignment import matching, moves
from lintlake.analysis.alignment.code import Code, Statement
from lintlake.analysis.alignment.wording import Wording

# How alike two statements must be: edited in place, also moved, or also moved to another declaration.
_EDITED, _EDITED_AND_MOVED, _EDITED_ELSEWHERE = 0.5, 0.75, 0.85

Statements = Sequence[Statement]
Commented = dict[tuple[Statement, bool], list[Statement]]


class StatementPairing:
    """`pairs` maps a statement before the repair to its counterpart."""

    def __init__(self, before: Code, after: Code, declarations: dict[Statement, Statement]) -> None:
        self.pairs = dict(declarations)
        self._taken = {*declarations, *declarations.values()}
        self.wording = Wording(before, after, self._taken)
        between = {old: self._pair_certain(old, new) for old, new in declarations.items()}
        homes = moves.homes(before, after, declarations)
        for olds, news in homes:
            self._pair_equal(olds, news, self.wording.key_if_distinctive, only_unique=True)
        # Before a caller's own statements can be taken for loose likenesses of what it gained or lost.
        for olds, news in moves.extracted_or_inlined(before, after, declarations):
            self._pair_runs(olds, news)
        for old, new in declarations.items():
            self._pair_likely(old.body, new.body, between[old])
        all_olds, all_news = moves.statements_in(before), moves.statements_in(after)
        if self._left(all_olds) and self._left(all_news):
            for olds, news in homes:
                self._pair_across_declarations(self._left(olds), self._left(news))
            if len(before.files) > 1 or len(after.files) > 1:
                self._pair_across_files(before, after)
            self._pair_parents()
            self._pair_reworded(_comments_by_owner(before), _comments_by_owner(after))

    def _pair_certain(
        self, old_scope: Statement, new_scope: Statement
    ) -> list[tuple[Statements, Statements]]:
        """Pair the statements that each body has once, and return the stretches between them."""
        olds, news = old_scope.body, new_scope.body
        self.wording.rename([old_scope, *olds], [new_scope, *news])
        if [*map(self.wording.in_context, olds)] == [*map(self.wording.in_context, news)]:
            self._take_in_order(olds, news)
            return []
        anchors = matching.unique_anchors(
            [self.wording.terms[one] for one in olds], [self.wording.terms[one] for one in news]
        )
        self._take(olds, news, anchors)
        self._pair_equal(olds, news, self.wording.key_if_content, only_unique=True)
        self._pair_equal(olds, news, lambda one: one.name, only_unique=True)
        return [
            (olds[old_gap.start : old_gap.stop], news[new_gap.start : new_gap.stop])
            for old_gap, new_gap in matching.gaps(anchors, len(olds), len(news))
            if old_gap and new_gap
        ]

    def _pair_likely(
        self, olds: Statements, news: Statements, between: list[tuple[Statements, Statements]]
    ) -> None:
        for old_part, new_part in between:
            self._pair_in_order(self._left(old_part), self._left(new_part))
        if (olds := self._left(olds)) and (news := self._left(news)):
            self._pair_equal(olds, news, self.wording.in_context)
            self._pair_equal(olds, news, self.wording.key_if_content)
            self._pair_alike(olds, news, _EDITED_AND_MOVED)

    def _pair_in_order(self, olds: Statements, news: Statements) -> None:
        same: matching.Pairs = []
        if len(olds) * len(news) > matching.FEW:
            same = matching.common_subsequence(
                [*map(self.wording.in_context, olds)], [*map(self.wording.in_context, news)]
            )
            self._take(olds, news, same)
        for old_gap, new_gap in matching.gaps(same, len(olds), len(news)):
            self._weigh(olds[old_gap.start : old_gap.stop], news[new_gap.start : new_gap.stop])

    def _weigh(self, olds: Statements, news: Statements) -> None:
        def score(old: int, new: int) -> float:
            one, other = olds[old], news[new]
            likeness = self.wording.likeness(one, other)
            role = self.wording.role(one)
            if likeness < _EDITED and role is not None and role == self.wording.role(other):
                likeness += 0.25
            if likeness < _EDITED:
                return 0
            has_same_parent = self.wording.parent_terms(one) == self.wording.parent_terms(other)
            return likeness**2 + (0.1 if has_same_parent else 0)

        self._take(olds, news, matching.best_in_order(len(olds), len(news), score))

    def _pair_across_declarations(self, olds: Statements, news: Statements) -> None:
        """Extracted and inlined code, and members that moved to another type."""
        if not olds or not news:
            return
        for old_homes, new_homes in ((True, False), (False, True)):
            old_part = [one for one in self._left(olds) if (one.scope in self._taken) == old_homes]
            new_part = [one for one in self._left(news) if (one.scope in self._taken) == new_homes]
            self._pair_equal(old_part, new_part, self.wording.key_if_content, only_unique=True)
            self.wording.rename(self._left(old_part), self._left(new_part))
            self._pair_runs(old_part, new_part)
        olds, news = ([one for one in side if self.wording.key_if_distinctive(one)] for side in (olds, news))
        self._pair_equal(olds, news, self.wording.terms.get)
        self._pair_alike(olds, news, _EDITED_ELSEWHERE)

    def _pair_runs(self, olds: Statements, news: Statements) -> None:
        """Equal statements that have an equal neighbour."""
        same = matching.common_subsequence(
            *([self.wording.terms[one] for one in side] for side in (olds, news))
        )
        in_run = {(old + step, new + step) for old, new in same for step in (-1, 1)}
        free = [(old, new) for old, new in same if self._taken.isdisjoint((olds[old], news[new]))]
        self._take(olds, news, [pair for pair in free if pair in in_run])

    def _pair_across_files(self, before: Code, after: Code) -> None:
        for olds, news in moves.extracted_or_inlined(before, after, self.pairs):
            self._pair_across_declarations(self._left(olds), self._left(news))
        for olds, news in moves.variables_still_used(before, after, self.pairs):
            self._pair_equal(olds, news, self.wording.terms.get)
            self._pair_alike(olds, news, _EDITED)
        for olds, news in moves.long_runs(before, after, self._taken, self.wording.terms):
            self._take_in_order(olds, news)

    def _pair_parents(self) -> None:
        """A loop or branch whose header was rewritten is still the one that holds the same statements."""
        votes = Counter(
            (old.parent, new.parent)
            for old, new in self.pairs.items()
            if old.parent is not None and old.parent not in self._taken
            if new.parent is not None and new.parent not in self._taken
            if self.wording.role(old.parent) is not None
            and self.wording.role(old.parent) == self.wording.role(new.parent)
        )
        for old, new in matching.best_first((count, *pair) for pair, count in votes.items()):
            self._take_in_order([old], [new])

    def _pair_reworded(self, olds: Commented, news: Commented) -> None:
        """The comments above or beside one statement are the same comments, whatever they now say."""
        for (statement, is_beside), comments in olds.items():
            if statement in self.pairs:
                counterparts = news.get((self.pairs[statement], is_beside), [])
                self._take_in_order(self._left(comments), self._left(counterparts))

    def _pair_equal(
        self,
        olds: Statements,
        news: Statements,
        key: Callable[[Statement], Hashable],
        only_unique: bool = False,
    ) -> None:
        for same_olds, same_news in matching.grouped(self._left(olds), self._left(news), key, key):
            if not only_unique or len(same_olds) == len(same_news) == 1:
                self._take_in_order(same_olds, same_news)

    def _pair_alike(self, olds: Statements, news: Statements, least: float) -> None:
        olds = [one for one in self._left(olds) if self.wording.key_if_content(one)]
        news = [one for one in self._left(news) if self.wording.key_if_content(one)]
        tried = matching.candidates(
            [self.wording.terms[one] for one in olds], [self.wording.terms[one] for one in news]
        )
        scored = ((self.wording.likeness(olds[old], news[new]), old, new) for old, new in tried)
        self._take(olds, news, matching.best_first(one for one in scored if one[0] >= least))

    def _left(self, statements: Statements) -> list[Statement]:
        return [one for one in statements if one not in self._taken]

    def _take_in_order(self, olds: Statements, news: Statements) -> None:
        self._take(olds, news, [(at, at) for at in range(min(len(olds), len(news)))])

    def _take(self, olds: Statements, news: Statements, pairs: matching.Pairs) -> None:
        for old, new in pairs:
            self.pairs[olds[old]] = news[new]
            self._taken.update((olds[old], news[new]))


def _comments_by_owner(code: Code) -> Commented:
    """Under the statement that each is about, and whether it stands beside that or above it."""
    commented: Commented = defaultdict(list)
    for file in code.files.values():
        for comment in (one for one in file.statements if one.kind == "comment"):
            first = file.tokens_on(file.line_of(comment.start)).start
            is_beside = first < comment.start
            if (token := first if is_beside else code.nearest_code(file, comment.end, 1)) is not None:
                commented[code.owners[token], is_beside].append(comment)
    return commented
