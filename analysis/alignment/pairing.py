"""Pairs the findings of one rule whose code corresponds, one to one, the surest evidence first."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from lintlake.analysis.alignment.aligning import Alignment
from lintlake.analysis.alignment.code import Code, Statement
from lintlake.analysis.alignment.matching import FEW, best_first, grouped
from lintlake.analysis.alignment.messages import WORD, may_agree, template
from lintlake.analysis.alignment.records import Finding, Link
from lintlake.analysis.alignment.spots import Location
from lintlake.analysis.alignment.tokens import is_content, is_name
from lintlake.analysis.alignment.wording import role_of

Placed = dict[int, tuple[Finding, Location]]
# A finding's places, as the side after the repair names them.
Places = Callable[[Finding, Location, bool], Iterable[Hashable]]
Score = Callable[[Finding, Location, Finding, Location], float]
# On a line with more tokens and findings than this, such as minified code, findings pair in their order.
_LONG_LINE = 200
_ABOUT_THE_END = re.compile(r"end ?of ?file|final newline|trailing newlines|^eol-last", re.IGNORECASE)


def pair_placed(alignment: Alignment, olds: Placed, news: Placed) -> list[Link]:
    pairing = _Pairing(alignment, dict(olds), dict(news))
    pairing.pair_by_token()
    pairing.pair("same token", pairing.token_places, pairing.token_score)
    pairing.pair("same line of code", pairing.line_places, pairing.line_score)
    pairing.pair("same statement", pairing.statement_places, pairing.statement_score)
    pairing.pair("same file", pairing.file_places, pairing.message_score)
    pairing.pair("between the same statements", pairing.gap_places, pairing.message_score)
    pairing.pair("same name in rewritten code", pairing.name_places, pairing.message_score)
    pairing.pair(
        "same literal in rewritten code", pairing.literal_places, pairing.message_score, only_unique=True
    )
    return pairing.links


class _Pairing:
    def __init__(self, alignment: Alignment, olds: Placed, news: Placed) -> None:
        self.alignment, self.olds, self.news = alignment, olds, news
        self.forward, self.backward = alignment.forward, alignment.backward
        self.links: list[Link] = []

    def pair_by_token(self) -> None:
        """Most findings pair here, so this goes without scores."""
        old_keys = {
            index: (finding.tool, finding.rule, self.forward[location.token], template(finding))
            for index, (finding, location) in self.olds.items()
            if location.token in self.forward and location.token is not None
        }
        new_keys = {
            at: (one.tool, one.rule, location.token, template(one))
            for at, (one, location) in self.news.items()
        }
        for olds, news in grouped(old_keys, new_keys, old_keys.get, new_keys.get):
            self._link(zip(olds, news, strict=False), "same token")

    def token_places(self, _: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        return () if location.token is None else self._as_new([location.token], is_new)

    def token_score(self, old: Finding, old_at: Location, new: Finding, new_at: Location) -> float:
        """Pylint reports each unused name of an import at the import's first token."""
        if may_agree(old, new, self._renames(old_at)):
            return 2
        return 0 if self._name_different_things(old, old_at, new, new_at) else 1

    def pair(self, evidence: str, places: Places, score: Score, *, only_unique: bool = False) -> None:
        old_rules = {(one.tool, one.rule) for one, _ in self.olds.values()}
        new_rules = {(one.tool, one.rule) for one, _ in self.news.values()}
        if not (shared := old_rules & new_rules):
            return
        at_place: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, placed in enumerate((self.olds, self.news)):
            for index, (finding, location) in placed.items():
                if (finding.tool, finding.rule) in shared:
                    for place in dict.fromkeys(places(finding, location, placed is self.news)):
                        at_place[finding.tool, finding.rule, place][side].append(index)
        tried: set[tuple[int, int]] = set()
        for olds, news in at_place.values():
            if only_unique and len(olds) * len(news) > 1:
                continue
            if len(olds) * len(news) > FEW:
                tried.update(zip(olds, news, strict=False))
            else:
                tried.update((old, new) for old in olds for new in news)
        scored = ((score(*self.olds[old], *self.news[new]), old, new) for old, new in sorted(tried))
        self._link(best_first(one for one in scored if one[0] > 0), evidence)

    def line_places(self, _: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        """The tokens on its line; for a blank line, the tokens on either side."""
        if location.tokens:
            return self._as_new(location.named or location.tokens[:_LONG_LINE], is_new)
        around = (("after", location.tokens.start - 1), ("before", location.tokens.start))
        return [(side, new) for side, token in around for new in self._as_new([token], is_new)]

    def line_score(self, old: Finding, old_at: Location, new: Finding, new_at: Location) -> float:
        agree = may_agree(old, new, self._renames(old_at))
        if not old_at.tokens:
            if not agree:
                return 0
            return 2 if self.forward.get(old_at.tokens.start - 1) == new_at.tokens.start - 1 else 1
        if old_at.token is not None and new_at.token is not None:
            # Columns that point at different tokens mean different findings, unless they only mark the line.
            is_at_end = old_at.token == old_at.tokens[-1] and new_at.token == new_at.tokens[-1]
            if not agree or not (
                old.column == new.column or is_at_end or self._are_in_one_edit(old_at, new_at)
            ):
                return 0
        elif not agree and self._name_different_things(old, old_at, new, new_at):
            return 0
        shared = sum(token in new_at.tokens for token in self._as_new(old_at.tokens[:_LONG_LINE], False))
        starts_alike = self.forward.get(old_at.tokens.start) == new_at.tokens.start
        bonus = (4 if agree else 0) + (1 if starts_alike else 0)
        return bonus + shared / max(len(old_at.tokens), len(new_at.tokens))

    def statement_places(self, _: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        owners = self._code(is_new).owners
        statements = [owners[token] for token in location.likely_tokens()[:1]]
        return statements if is_new else filter(None, map(self.alignment.successors.get, statements))

    def statement_score(self, old: Finding, old_at: Location, new: Finding, new_at: Location) -> float:
        """Its token was replaced, or the statement now starts with another, such as a modifier."""
        old_token, new_token = old_at.likely_tokens()[0], new_at.likely_tokens()[0]
        agree = may_agree(old, new, self._renames(old_at))
        one, other = self.alignment.before.owners[old_token], self.alignment.after.owners[new_token]
        if old_token == one.tokens[0] and new_token == other.tokens[0]:
            if agree:
                return 3
            return 0 if self._name_different_things(old, old_at, new, new_at) else 2
        return 1 if agree and self._are_in_one_edit(old_at, new_at) else 0

    def file_places(self, finding: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        """Tools report what concerns a whole file at its very start or its very end."""
        name = location.file.name if is_new else self.alignment.new_names.get(location.file.name)
        if location.line == 1 and (finding.column or 1) == 1:
            yield name, "start"
        if _ABOUT_THE_END.search(f"{finding.rule} {finding.message}"):
            yield name, "end"

    def gap_places(self, _: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        """For a blank line, the statements on either side; for a line of a comment, the one below it."""
        code = self._code(is_new)
        if location.tokens and code.owners[location.tokens.start].kind != "comment":
            return
        for step in (1,) if location.tokens else (1, -1):
            start = location.tokens.start if step > 0 else location.tokens.start - 1
            token = code.nearest_code(location.file, start, step)
            if token is not None and (statement := self._as_new_statement(code.owners[token], is_new)):
                # A block's opening and its closing brace belong to one statement, but are different places.
                is_last = token == code.owners[token].end - 1
                yield bool(location.tokens), step, statement, is_last and code.texts[token] == "}"

    def name_places(self, finding: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        """The name that it is about, within its declaration, where its own token has no counterpart."""
        mentioned = {*WORD.findall(finding.message or "")}
        loose = self._loose_tokens(location, is_new)
        return [(scope, text) for scope, text, _ in loose if text in mentioned and is_name(text)]

    def literal_places(self, finding: Finding, location: Location, is_new: bool) -> Iterable[Hashable]:
        """Likewise a number or string. These recur by chance, so the statements must be of one sort, too."""
        for scope, text, first_word in self._loose_tokens(location, is_new):
            if is_content(text) and not is_name(text) and (role := role_of(first_word)):
                bare = text.strip("'\"")
                if any(f"{mark}{bare}{mark}" in (finding.message or "") for mark in "'\"`"):
                    yield scope, bare, role

    def message_score(self, old: Finding, _: Location, new: Finding, __: Location) -> float:
        return 1 if may_agree(old, new, {}) else 0

    def _are_in_one_edit(self, old_at: Location, new_at: Location) -> bool:
        """Whether only tokens that came or went lie between the two."""
        old, new = old_at.likely_tokens()[0], new_at.likely_tokens()[0]
        before, after = self.alignment.before, self.alignment.after
        # In a run of opening brackets, the alignment cannot tell which are new.
        if self.forward.get(_past_brackets(before, old)) == _past_brackets(after, new):
            return True
        for step in (1, -1):
            old_kept = next(
                (at for at in range(old, old + step * _LONG_LINE, step) if at in self.forward), None
            )
            new_kept = next(
                (at for at in range(new, new + step * _LONG_LINE, step) if at in self.backward), None
            )
            if old_kept is not None and self.forward[old_kept] == new_kept:
                return True
        return False

    def _name_different_things(self, old: Finding, old_at: Location, new: Finding, new_at: Location) -> bool:
        """Whether each message names something on its own line that the other does not."""
        renames = self._renames(old_at)
        old_words = {renames.get(word, word) for word in WORD.findall(old.message or "")}
        new_words = {*WORD.findall(new.message or "")}
        old_line = {renames.get(text, text) for text in self.alignment.before.texts[_slice(old_at)]}
        new_line = {*self.alignment.after.texts[_slice(new_at)]}
        return bool((old_words - new_words) & old_line and (new_words - old_words) & new_line)

    def _renames(self, old_at: Location) -> dict[str, str]:
        olds, news = self.alignment.before.texts, self.alignment.after.texts
        kept = ((olds[at], news[self.forward[at]]) for at in old_at.tokens[:_LONG_LINE] if at in self.forward)
        return {old: new for old, new in kept if old != new}

    def _as_new(self, tokens: Iterable[int], is_new: bool) -> Iterable[int]:
        return tokens if is_new else [self.forward[token] for token in tokens if token in self.forward]

    def _loose_tokens(self, location: Location, is_new: bool) -> Iterator[tuple[Statement, str, str]]:
        """Of each token without a counterpart: its declaration, its text and its statement's first word."""
        code, paired = self._code(is_new), self.backward if is_new else self.forward
        for token in location.named or location.tokens[:_LONG_LINE]:
            statement = code.owners[token]
            if token not in paired and (scope := self._as_new_statement(statement.scope, is_new)):
                yield scope, code.texts[token], code.texts[statement.tokens[0]]

    def _as_new_statement(self, statement: Statement | None, is_new: bool) -> Statement | None:
        return statement if is_new or statement is None else self.alignment.successors.get(statement)

    def _code(self, is_new: bool) -> Code:
        return self.alignment.after if is_new else self.alignment.before

    def _link(self, pairs: Iterable[tuple[int, int]], evidence: str) -> None:
        for old, new in pairs:
            self.links.append((old, new, evidence))
            del self.olds[old], self.news[new]


def _past_brackets(code: Code, token: int) -> int:
    return next((at for at in range(token, len(code.texts)) if code.texts[at] != "("), token)


def _slice(location: Location) -> slice:
    return slice(location.tokens.start, min(location.tokens.stop, location.tokens.start + _LONG_LINE))
