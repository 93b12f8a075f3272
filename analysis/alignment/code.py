"""One side of a repair as tokens and statements. Tokens are numbered across files, since code moves."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from lintlake.analysis.alignment.outline import Extent, parsed_outline, plain_outline
from lintlake.analysis.languages.registry import descriptor, language_of
from lintlake.analysis.lexing import with_line_feeds

SCOPES = ("file", "type", "function")
# These recur in unrelated files, so they are no evidence that code moved.
BOILERPLATE = ("comment", "import")
_LONG_COMMENT = 50


@dataclass(eq=False, slots=True)
class Statement:
    """A declaration, statement, clause or comment. Its own tokens include its braces, but not its body."""

    kind: str
    name: str | None
    start: int
    end: int
    parent: "Statement | None"
    tokens: list[int] = field(default_factory=list)
    # Of a file, type or function: all that lies in it and in no declaration within it, in order.
    body: "list[Statement]" = field(default_factory=list)
    declarations: "list[Statement]" = field(default_factory=list)
    scope: "Statement | None" = None

    def lineage(self) -> "Iterator[Statement]":
        """Itself, then all that holds it."""
        statement: Statement | None = self
        while statement is not None:
            yield statement
            statement = statement.parent


@dataclass(eq=False, slots=True)
class File:
    name: str
    lines: list[str]
    line_offsets: list[int]
    token_offsets: list[int]
    root: Statement
    statements: list[Statement]

    def tokens_on(self, line: int) -> range:
        start, end = self.line_offsets[line - 1], self.line_offsets[line]
        first = self.root.start
        return range(
            first + bisect_left(self.token_offsets, start), first + bisect_left(self.token_offsets, end)
        )

    def line_of(self, token: int) -> int:
        return bisect_right(self.line_offsets, self.token_offsets[token - self.root.start])


class Code:
    def __init__(self, sources: dict[str, str]) -> None:
        self.texts: list[str] = []
        self.owners: list[Statement] = []
        self.files = {name: self._read(name, with_line_feeds(code)) for name, code in sources.items()}
        self._files = list(self.files.values())
        self.statements = [one for file in self._files for one in file.statements]
        self._starts = [file.root.start for file in self._files]

    def file_of(self, token: int) -> File:
        return self._files[bisect_right(self._starts, token) - 1]

    def words(self, statement: Statement) -> list[str]:
        return [self.texts[token] for token in statement.tokens]

    def nearest_code(self, file: File, token: int, step: int) -> int | None:
        """This token or, if it is in a comment, the nearest one that is not."""
        if step > 0:
            end = min(file.root.end, token + _LONG_COMMENT)
        else:
            end = max(file.root.start, token - _LONG_COMMENT) - 1
        return next((at for at in range(token, end, step) if self.owners[at].kind != "comment"), None)

    def _read(self, name: str, code: str) -> File:
        language, first = descriptor(language_of(name)), len(self.texts)
        tokens = language.lexicon.tokenise(code)
        extents = parsed_outline(code, language, tokens)
        if extents is None:
            extents = plain_outline(code, tokens)
        extents += [Extent(start, end, "comment") for start, end in tokens.comments.items()]
        self.texts += tokens.texts
        root = Statement("file", None, first, len(self.texts), None)
        extents.sort(key=lambda extent: (extent.start, -extent.end, extent.kind))
        statements = self._nest(root, extents)
        _fill_scopes(statements)
        lines = code.split("\n")
        line_offsets = [0, *accumulate(len(line) + 1 for line in lines)]
        return File(name, lines, line_offsets, tokens.offsets, root, statements)

    def _nest(self, root: Statement, extents: list[Extent]) -> list[Statement]:
        statements, open_ones, first = [], [root], root.start

        def own_until(end: int) -> None:
            while (start := len(self.owners)) < end:
                owner = open_ones[-1]
                stop = min(end, owner.end)
                owner.tokens += range(start, stop)
                self.owners += [owner] * (stop - start)
                while open_ones[-1].end <= stop and len(open_ones) > 1:
                    open_ones.pop()

        for start, end, kind, name_token in extents:
            if start < end:
                own_until(first + start)
                parent = open_ones[-1]
                name = None if name_token is None else self.texts[first + name_token]
                statements.append(Statement(kind, name, first + start, min(first + end, parent.end), parent))
                open_ones.append(statements[-1])
        own_until(root.end)
        return statements


def _fill_scopes(statements: list[Statement]) -> None:
    for at, statement in enumerate(statements):
        parent = statement.parent
        assert parent is not None
        scope = statement.scope = parent if parent.kind in SCOPES else parent.scope
        assert scope is not None
        following = statements[at + 1] if at + 1 < len(statements) else None
        if statement.kind in SCOPES:
            scope.declarations.append(statement)
        elif (
            statement.kind == "comment"
            and following is not None
            and following.kind in SCOPES
            and following.start == statement.end
        ):
            following.body.append(statement)  # it moves with what it documents
        elif statement.tokens:
            scope.body.append(statement)
