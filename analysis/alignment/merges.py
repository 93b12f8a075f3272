"""Statements that went because a neighbour now does their work, as after a linter's usual fixes."""

from lintlake.analysis.alignment.aligning import Alignment
from lintlake.analysis.alignment.code import Statement
from lintlake.analysis.alignment.dead_code import assigned
from lintlake.analysis.alignment.tokens import PUNCTUATION


def merged(alignment: Alignment, gone: list[Statement], beside: list[Statement]) -> list[Statement]:
    """`beside` are the new or edited statements that stand where the others went."""
    before, after = alignment.before, alignment.after
    first_words = {after.texts[one.start] for one in beside}
    words_beside = {word for one in beside for word in after.words(one)}
    added = set(alignment.added_words(beside))

    def is_merged(statement: Statement) -> bool:
        words = [word for word in before.words(statement) if word not in PUNCTUATION]
        if words == ["else"] or (words[:1] == ["return"] and len(words) == 2):
            return "return" in first_words  # `if (c) return true; else return false;` is `return c;`
        if words in (["try"], ["finally"]):
            return bool(first_words & {"try", "with"})
        if before.texts[statement.start - 1] == "(":
            return statement.parent in alignment.successors  # the counter in a loop's header
        if (name := assigned(before, statement)) and words[0] not in ("return", "throw"):
            is_bare_declaration = len(words) > 1 and words[-1] == name and "=" not in words
            return name in (words_beside if is_bare_declaration else added)
        return False

    return [*filter(is_merged, gone)]


def closed_by_header(alignment: Alignment, gone: list[Statement], new_scope: Statement) -> list[Statement]:
    """`r.close()` and its `finally`, once the header of a `try` or `with` opens `r`."""
    before, after = alignment.before, alignment.after
    closing = [one for one in gone if before.words(one)[1:3] == [".", "close"]]
    headers = [one for one in new_scope.body if after.texts[one.start] in ("try", "with")] if closing else []
    opened = {word for one in headers for word in after.words(one)}
    closed = [one for one in closing if before.texts[one.start] in opened]
    return closed + [
        one.parent for one in closed if one.parent and before.texts[one.parent.start] == "finally"
    ]
