"""Statements as they are compared: under their new names, and without punctuation or a choice of quotes."""

from collections.abc import Hashable, Sequence

from rapidfuzz.distance import Indel

from lintlake.analysis.alignment.code import BOILERPLATE, SCOPES, Code, Statement
from lintlake.analysis.alignment.renames import find_renames
from lintlake.analysis.alignment.tokens import KEYWORDS, PUNCTUATION, is_content

# Shorter statements recur by chance, so alone they are not followed into another declaration.
_DISTINCTIVE = 5
_SAME_ROLE = {"elif": "if", "while": "for", "do": "for"}
_ROLES = frozenset(
    ["if", "for", "return", "throw", "raise", "catch", "except", "switch", "try", "with", "else"]
)


def role_of(first_word: str) -> str | None:
    """What a statement does, where its first word says: `elif` is a branch like `if`."""
    role = _SAME_ROLE.get(first_word, first_word)
    return role if role in _ROLES else None


class Wording:
    """`words` has one word for each of a statement's tokens; `terms` leaves out the punctuation."""

    def __init__(self, before: Code, after: Code, paired: set[Statement]) -> None:
        self.words: dict[Statement, list[str]] = {}
        self.terms: dict[Statement, tuple[str, ...]] = {}
        # A call to a new function is not an old call under a new name.
        self._unpaired_names: set[str | None] = set()
        for code in (before, after):
            for file in code.files.values():
                for one in (file.root, *file.statements):
                    if one.kind in SCOPES and one not in paired:
                        self._unpaired_names.add(one.name)
                    self._set_words(one, [text.replace("'", '"') for text in code.words(one)])

    def _set_words(self, statement: Statement, words: list[str]) -> None:
        self.words[statement] = words
        self.terms[statement] = tuple([word for word in words if word not in PUNCTUATION])

    def rename(self, olds: Sequence[Statement], news: Sequence[Statement]) -> None:
        olds, news = ([one for one in side if one.kind not in BOILERPLATE] for side in (olds, news))
        renames = find_renames(
            [self.words[one] for one in olds], [self.words[one] for one in news], self._unpaired_names
        )
        for one in olds if renames else ():
            if not renames.keys().isdisjoint(self.words[one]):
                self._set_words(one, [renames.get(word, word) for word in self.words[one]])

    def likeness(self, old: Statement, new: Statement) -> float:
        one, other = self.terms[old], self.terms[new]
        if old.kind != new.kind and (old.kind in BOILERPLATE or new.kind in BOILERPLATE):
            return 0
        if one == other:
            return 1
        if old.kind == "comment":
            return 0.9 * Indel.normalized_similarity(" ".join(one), " ".join(other))
        shared = {*one} & {*other}
        if not any(map(is_content, shared)):
            return 0.25 if shared & KEYWORDS else 0
        return Indel.normalized_similarity(one, other)

    def role(self, statement: Statement) -> str | None:
        words = self.words[statement]
        return role_of(words[0]) if words else None

    def key_if_content(self, statement: Statement) -> Hashable:
        terms = self.terms[statement]
        return terms if statement.kind == "comment" or any(map(is_content, terms)) else None

    def key_if_distinctive(self, statement: Statement) -> Hashable:
        terms = self.terms[statement]
        return (
            terms if statement.kind in ("field", "import", "comment") or len(terms) >= _DISTINCTIVE else None
        )

    def parent_terms(self, statement: Statement) -> Hashable:
        parent = statement.parent
        return None if parent is None or parent.kind in SCOPES else self.terms[parent]

    def in_context(self, statement: Statement) -> Hashable:
        return self.terms[statement], self.parent_terms(statement)
