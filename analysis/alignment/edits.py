"""What a repair did to the code: which statements it deleted, and how much of a file is left."""

from lintlake.analysis.alignment.aligning import Alignment
from lintlake.analysis.alignment.code import SCOPES, Code, File, Statement
from lintlake.analysis.alignment.matching import gaps, longest_in_order
from lintlake.analysis.alignment.merges import closed_by_header, merged
from lintlake.analysis.alignment.records import CodeChange
from lintlake.analysis.alignment.tokens import is_content
from lintlake.analysis.languages.registry import descriptor, language_of

# Code that is replaced by less than this share of its size was deleted, not rewritten.
_REWRITTEN = 0.25
_NOT_STATEMENTS = ("comment", "clause")


class Edits:
    def __init__(self, alignment: Alignment) -> None:
        self.alignment = alignment
        before, kept = alignment.before, alignment.successors
        # For each new statement, the old ones that it replaced or stands between.
        self.neighbours: dict[Statement, list[Statement]] = {}
        self.deleted = {one for one in before.statements if one not in kept}
        for old, new in kept.items():
            if old.kind in SCOPES:
                self._find_rewrites(old, new)
        self.deleted -= {one for one in self.deleted if self._mostly_survives(one)}

    def is_touched(self, old: Statement) -> bool:
        new = self.alignment.successors.get(old)
        return new is None or self.alignment.before.words(old) != self.alignment.after.words(new)

    def _mostly_survives(self, statement: Statement) -> bool:
        content = [at for at in statement.tokens if is_content(self.alignment.before.texts[at])]
        return 2 * sum(at in self.alignment.forward for at in content) >= len(content) > 0

    def _find_rewrites(self, old_scope: Statement, new_scope: Statement) -> None:
        alignment = self.alignment
        olds = [one for one in old_scope.body if one.kind != "comment"]
        news = [one for one in new_scope.body if one.kind != "comment"]
        position: dict[Statement | None, int] = {one: at for at, one in enumerate(news)}
        kept = [(at, position.get(alignment.successors.get(one), -1)) for at, one in enumerate(olds)]
        in_order = longest_in_order([(old, new) for old, new in kept if new >= 0])
        for old_gap, new_gap in gaps(in_order, len(olds), len(news)):
            gone = [olds[at] for at in old_gap if olds[at] not in alignment.successors]
            come = [news[at] for at in new_gap if news[at] not in alignment.predecessors]
            around = [olds[at] for at in (old_gap.start - 1, old_gap.stop) if 0 <= at < len(olds)]
            self.neighbours.update(dict.fromkeys(come, gone[:20] + around))
            if not gone:
                continue
            # What took the place of a statement may also have been worked into the next one.
            grown = [news[at] for at in (new_gap.start - 1, new_gap.stop) if 0 <= at < len(news)]
            added = alignment.added_words(come + grown)
            if len(added) >= _REWRITTEN * sum(len(one.tokens) for one in gone):
                words = {*filter(is_content, added)}
                if any(not words.isdisjoint(alignment.before.words(one)) for one in gone):
                    self.deleted.difference_update(gone)
            beside = come + [one for one in grown if self.is_touched(alignment.predecessors[one])]
            self.deleted.difference_update(merged(alignment, gone, beside))
            self.deleted.difference_update(closed_by_header(alignment, gone, new_scope))

    def measure(self, old: File | None, new: File | None, dead: set[Statement]) -> CodeChange:
        before, after = self.alignment.before, self.alignment.after
        old_tokens, new_tokens = code_tokens(before, old), code_tokens(after, new)
        deleted = [one for one in statements_of(old) if one in self.deleted]
        if old is None or new is None:
            status = "added" if old is None else "removed"
        elif is_emptied(old, new):
            status = "emptied"
        elif old.name != new.name:
            status = "renamed"
        else:
            is_same = _form(before, old) == _form(after, new) or _is_respelt(old, new)
            status = "reformatted" if is_same else "edited"
        return CodeChange(
            status,
            n_tokens_before=len(old_tokens),
            n_tokens_after=len(new_tokens),
            n_tokens_deleted=sum(token not in self.alignment.forward for token in old_tokens),
            n_tokens_added=sum(token not in self.alignment.backward for token in new_tokens),
            n_statements_before=len(statements_of(old)),
            n_statements_after=len(statements_of(new)),
            n_statements_deleted=len(deleted),
            n_working_statements_deleted=sum(one.kind != "import" and one not in dead for one in deleted),
        )


def unchanged(code: Code, file: File) -> CodeChange:
    n_tokens, n_statements = len(code_tokens(code, file)), len(statements_of(file))
    return CodeChange("unchanged", n_tokens, n_tokens, 0, 0, n_statements, n_statements, 0, 0)


def is_emptied(old: File, new: File) -> bool:
    """Nothing is left but comments or, of a file that had more, its package and imports."""
    old_kinds, new_kinds = ({one.kind for one in file.statements} for file in (old, new))
    return any(new_kinds <= idle and not old_kinds <= idle for idle in ({"comment"}, {"comment", "import"}))


def code_tokens(code: Code, file: File | None) -> list[int]:
    tokens = range(file.root.start, file.root.end) if file else ()
    return [token for token in tokens if code.owners[token].kind != "comment"]


def statements_of(file: File | None) -> list[Statement]:
    return [one for one in file.statements if one.kind not in _NOT_STATEMENTS and one.tokens] if file else []


def _is_respelt(old: File, new: File) -> bool:
    return descriptor(language_of(new.name)).is_respelt("\n".join(old.lines), "\n".join(new.lines))


def _form(code: Code, file: File) -> tuple[list[str], list[int]]:
    """Tokens and nesting, since in Python indentation alone can change the program."""
    texts = code.texts[file.root.start : file.root.end]
    ends = [one.end - file.root.start for one in file.statements if one.kind != "comment"]
    return ["".join(text.split()) if text[0] in "#/*" else text for text in texts], ends
