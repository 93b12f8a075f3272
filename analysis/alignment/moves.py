"""Where statements may have moved. Files hold many similar ones, so a move between files needs evidence."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from lintlake.analysis.alignment.code import BOILERPLATE, SCOPES, Code, File, Statement
from lintlake.analysis.alignment.matching import grouped
from lintlake.analysis.alignment.tokens import is_name

# A run of equal statements is evidence of a move once it has this many statements and words.
_RUN_STATEMENTS, _RUN_WORDS = 3, 15

# Statements from before and after the repair, among which counterparts may be sought.
Candidates = tuple[list[Statement], list[Statement]]
Successors = Mapping[Statement, Statement]
Terms = Mapping[Statement, tuple[str, ...]]


def statements_in(code: Code) -> list[Statement]:
    return [one for one in code.statements if one.kind not in SCOPES]


def homes(before: Code, after: Code, declarations: Successors) -> list[Candidates]:
    """What lies in each pair of files, and in each declaration that moved to another file."""
    return [
        (_inside(before, old), _inside(after, new))
        for old, new in declarations.items()
        if old.kind == "file" or _has_changed_home(old, new, declarations)
    ]


def extracted_or_inlined(before: Code, after: Code, successors: Successors) -> list[Candidates]:
    """Each new function with the code that began to call it, and each old one with the code that stopped."""
    predecessors = {new: old for old, new in successors.items()}
    inlined = _with_callers(before, after, successors)
    extracted = _with_callers(after, before, predecessors)
    return [*inlined, *((caller, function) for function, caller in extracted)]


def variables_still_used(before: Code, after: Code, successors: Successors) -> list[Candidates]:
    """A field or global that left its file moved only if code that used it can now use the new one."""
    taken = {*successors.values()}
    olds = [one for one in statements_in(before) if one not in successors]
    news = [one for one in statements_in(after) if one not in taken]
    candidates = []
    for same_olds, same_news in grouped(
        olds, news, lambda one: _variable(before, one), lambda one: _variable(after, one)
    ):
        for old in same_olds:
            users = _files_still_using(before, after, old, successors)
            reached = [new for new in same_news if any(_reaches(after, file, new) for file in users)]
            candidates.append(([old], reached))
    return candidates


def long_runs(before: Code, after: Code, taken: set[Statement], terms: Terms) -> Iterator[Candidates]:
    """Unpaired statements that follow each other on both sides. The caller adds each run to `taken`."""
    olds = [one for one in statements_in(before) if one.kind not in BOILERPLATE]
    news = [one for one in statements_in(after) if one.kind not in BOILERPLATE]

    def opening(statements: list[Statement], start: int) -> tuple[tuple[str, ...], ...] | None:
        first = statements[start : start + _RUN_STATEMENTS]
        return tuple(terms[one] for one in first) if taken.isdisjoint(first) else None

    def goes_on(old: int, new: int, length: int) -> bool:
        if old + length >= len(olds) or new + length >= len(news):
            return False
        one, other = olds[old + length], news[new + length]
        is_in_scope = one.scope is olds[old].scope and other.scope is news[new].scope
        return is_in_scope and terms[one] == terms[other] and taken.isdisjoint((one, other))

    for old_starts, new_starts in grouped(
        range(len(olds)), range(len(news)), lambda at: opening(olds, at), lambda at: opening(news, at)
    ):
        if len(old_starts) == len(new_starts) == 1:
            old, new, length = old_starts[0], new_starts[0], 0
            while goes_on(old, new, length):
                length += 1
            run = olds[old : old + length]
            if length >= _RUN_STATEMENTS and sum(len(terms[one]) for one in run) >= _RUN_WORDS:
                yield run, news[new : new + length]


def _inside(code: Code, scope: Statement) -> list[Statement]:
    statements = code.file_of(scope.start).statements
    first, end = (bisect_left(statements, at, key=lambda one: one.start) for at in (scope.start, scope.end))
    return [one for one in statements[first:end] if one.kind not in SCOPES]


def _has_changed_home(old: Statement, new: Statement, declarations: Successors) -> bool:
    holders = {*new.lineage()} - {new}
    return not any(declarations.get(holder) in holders for holder in old.lineage())


def _with_callers(own: Code, other: Code, counterparts: Successors) -> Iterator[Candidates]:
    """Each function that only `own` has, with the other side's body of each scope that names it only here."""
    alone = defaultdict(list)
    for function in own.statements:
        if function.kind == "function" and function not in counterparts:
            alone[function.name].append(function)
    for scope, counterpart in counterparts.items():
        if alone and scope.kind in SCOPES:
            only_here = _words_in(own, scope) - _words_in(other, counterpart)
            for name in sorted(word for word in only_here if word in alone):
                for function in alone[name]:
                    body = [one for one in counterpart.body if one.kind != "import"]
                    yield _inside(own, function), body


def _words_in(code: Code, scope: Statement) -> set[str]:
    return {word for one in scope.body if one.kind not in BOILERPLATE for word in code.words(one)}


def _variable(code: Code, statement: Statement) -> str | None:
    """The name that a field declares, or that a statement outside any function assigns to."""
    if statement.kind == "field":
        return statement.name
    if statement.kind != "statement" or statement.scope is None or statement.scope.kind == "function":
        return None
    words = code.words(statement)
    if "=" not in words:
        return None
    target = words[: words.index(":")] if ":" in words[: words.index("=")] else words[: words.index("=")]
    return target[-1] if target and is_name(target[-1]) else None


def _files_still_using(before: Code, after: Code, variable: Statement, successors: Successors) -> set[File]:
    name = _variable(before, variable)
    return {
        after.file_of(successors[user].start)
        for user in before.file_of(variable.start).statements
        if user in successors and user.kind not in BOILERPLATE
        if name in before.words(user) and name in after.words(successors[user])
    }


def _reaches(code: Code, file: File, variable: Statement) -> bool:
    """Whether the file holds the variable, or names its type or its module."""
    home = code.file_of(variable.start)
    names = {PurePosixPath(home.name).stem, variable.scope.name if variable.scope else None}
    return file is home or not names.isdisjoint(code.texts[file.root.start : file.root.end])
