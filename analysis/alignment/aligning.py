"""Which token became which: within paired statements, then in what was split off or merged in."""

from collections import defaultdict
from difflib import SequenceMatcher

from lintlake.analysis.alignment import matching
from lintlake.analysis.alignment.code import SCOPES, Code, Statement
from lintlake.analysis.alignment.declarations import pair_declarations
from lintlake.analysis.alignment.records import FilePair
from lintlake.analysis.alignment.statements import StatementPairing
from lintlake.analysis.alignment.tokens import is_content, is_name

# Above this many pairs of tokens, the search for the longest runs is too slow.
_SHORT = 40_000
_RUN = 3


class Alignment:
    """`forward` and `backward` map tokens one to one; `successors` and `predecessors` map statements."""

    def __init__(self, before: Code, after: Code, files: list[FilePair]) -> None:
        self.before, self.after = before, after
        self.new_names = {old: new for old, new in files if old is not None}
        roots = [(before.files[old].root, after.files[new].root) for old, new in files if old and new]
        pairing = StatementPairing(before, after, pair_declarations(before, after, roots))
        self.successors = pairing.pairs
        self.predecessors = {new: old for old, new in self.successors.items()}
        self.forward: dict[int, int] = {}
        for old, new in self.successors.items():
            old_words, new_words = pairing.wording.words[old], pairing.wording.words[new]
            if old_words == new_words:
                self.forward.update(zip(old.tokens, new.tokens, strict=True))
            else:
                pairs = _pair_tokens(old_words, new_words)
                self.forward.update((old.tokens[one], new.tokens[other]) for one, other in pairs)
        self.backward = {new: old for old, new in self.forward.items()}
        for old, new in self.successors.items():
            if old.kind in SCOPES:
                self._pair_loose_runs(old, new, pairing.wording.words)

    def added_words(self, statements: list[Statement]) -> list[str]:
        return [self.after.texts[at] for one in statements for at in one.tokens if at not in self.backward]

    def _pair_loose_runs(self, old: Statement, new: Statement, words: dict[Statement, list[str]]) -> None:
        """Expressions that left one statement for another."""
        old_runs = _loose_runs(old, self.forward, words)
        new_runs = _loose_runs(new, self.backward, words) if old_runs else {}
        for run, [old_start, *others] in old_runs.items():
            if not others and len(new_runs.get(run, ())) == 1:
                for one, other in enumerate(range(new_runs[run][0], new_runs[run][0] + _RUN), old_start):
                    if one not in self.forward and other not in self.backward:
                        self.forward[one], self.backward[other] = other, one


def _loose_runs(
    scope: Statement, paired: dict[int, int], words: dict[Statement, list[str]]
) -> dict[tuple[str, ...], list[int]]:
    runs = defaultdict(list)
    for statement in scope.body:
        tokens, length = statement.tokens, 0
        for at, token in enumerate(tokens):
            length = 0 if token in paired else length + 1 if at and tokens[at - 1] == token - 1 else 1
            if length >= _RUN:
                run = tuple(words[statement][at + 1 - _RUN : at + 1])
                if sum(map(is_content, run)) > 1:
                    runs[run].append(token + 1 - _RUN)
    return runs


def _pair_tokens(olds: list[str], news: list[str]) -> matching.Pairs:
    if len(olds) * len(news) > _SHORT:
        same = matching.common_subsequence(olds, news)
    else:
        blocks = SequenceMatcher(None, olds, news, autojunk=False).get_matching_blocks()
        same = [(old + n, new + n) for old, new, size in blocks for n in range(size)]
    pairs = dict(_with_whole_items(same, olds, news))
    between = list(matching.gaps(list(pairs.items()), len(olds), len(news)))
    old_left, new_left = ([at for gap in between for at in gap[side]] for side in (0, 1))
    for old, new in matching.grouped(old_left, new_left, olds.__getitem__, news.__getitem__):
        if len(old) == len(new) == 1 and olds[old[0]][0] not in "(){}[],.":
            pairs[old[0]] = new[0]  # reordered, as in `"a".equals(b)`
    taken = {*pairs.values()}
    for old_gap, new_gap in between:
        old_rest = [at for at in old_gap if at not in pairs]
        new_rest = [at for at in new_gap if at not in taken]
        if len(old_rest) == len(new_rest):
            replaced = zip(old_rest, new_rest, strict=True)
            pairs.update(
                (old, new) for old, new in replaced if _token_class(olds[old]) == _token_class(news[new])
            )
    return list(pairs.items())


def _with_whole_items(pairs: matching.Pairs, olds: list[str], news: list[str]) -> matching.Pairs:
    """If `int a, int b` becomes `int b`, the first `int` was removed, though a diff may keep that one."""
    pairs = list(pairs)
    for at in range(1, len(pairs)):
        (old_left, new_left), (old_right, new_right) = pairs[at - 1], pairs[at]
        side = 0 if new_right == new_left + 1 else 1 if old_right == old_left + 1 else None
        if side is None or pairs[at][side] == pairs[at - 1][side] + 1:
            continue
        words, left, right = (olds, news)[side], pairs[at - 1][side], pairs[at][side]
        shift = 0
        while (
            shift < at
            and pairs[at - 1 - shift] == (old_left - shift, new_left - shift)
            and words[left - shift] == words[right - 1 - shift] != ","
        ):
            shift += 1
        if words[right - 1 - shift] == ",":
            for back in range(1, shift + 1):
                pairs[at - back] = (old_right - back, new_right - back)
    return pairs


def _token_class(word: str) -> str:
    """Only a token of the same class can have taken another's place."""
    if is_name(word):
        return "name"
    if word[0].isalnum() and word[-1] != '"':
        return "number" if word[0].isdigit() else "keyword"
    return word if word in "(){}[],;" else "symbol" if len(word) < 3 and word[0] != '"' else "text"
