"""How a fixed finding went, and which fix a new finding sits beside."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from lintlake.analysis.alignment.code import SCOPES, File, Statement
from lintlake.analysis.alignment.edits import Edits, is_emptied
from lintlake.analysis.alignment.records import Finding
from lintlake.analysis.alignment.suppressions import Suppressions

# A finding, and the tokens that it most likely means.
Anchored = tuple[Finding, list[int]]


class Outcomes:
    def __init__(self, edits: Edits, fixed: dict[int, Anchored]) -> None:
        self.edits, self.alignment, self.fixed = edits, edits.alignment, fixed
        self._suppressions, self._is_emptied = cache(Suppressions), cache(is_emptied)
        self._fixed_in: dict[Statement, list[int]] = defaultdict(list)
        for index, (_, tokens) in fixed.items():
            for token in tokens[:1]:
                self._fixed_in[self.alignment.before.owners[token]].append(index)

    def how_fixed(self, index: int) -> str | None:
        """`emptied` is no fix: the marts make it unknown, except in a patch."""
        alignment, (finding, tokens) = self.alignment, self.fixed[index]
        old_file = alignment.before.files.get(finding.file or "")
        if old_file is None:
            return None
        new_file = alignment.after.files.get(alignment.new_names[old_file.name] or "")
        statements = [alignment.before.owners[token] for token in tokens]
        is_gone = all(one in self.edits.deleted for one in statements)
        if new_file is None and is_gone:
            return "file_removed"
        if new_file is not None and self._is_emptied(old_file, new_file):
            return "emptied"
        if self._is_suppressed(finding, tokens, old_file, new_file):
            return "suppressed"
        return "deleted" if tokens and self._is_deleted(old_file, tokens[0]) else "edited"

    def near_fixed(self, finding: Finding, tokens: list[int]) -> int | None:
        if not tokens or not self._fixed_in:
            return None
        for statements in self._surroundings(self.alignment.after.owners[tokens[0]]):
            nearby = [index for one in statements for index in self._fixed_in.get(one, ())[:50]]
            if nearby:
                return min(nearby, key=lambda index: self._distance(index, finding, tokens[0]))
        return None

    def _is_deleted(self, file: File, token: int) -> bool:
        """A branch whose body stays was edited away, and so was a comment after code that stays."""
        owners = self.alignment.before.owners
        if owners[token].kind == "comment":
            token = file.tokens_on(file.line_of(token)).start
        statement = owners[token]
        if statement not in self.edits.deleted:
            return False
        inside = owners[statement.start : min(statement.end, statement.start + 200)]
        return statement.kind in SCOPES or all(
            one in self.edits.deleted or one.kind == "comment" for one in inside
        )

    def _surroundings(self, statement: Statement) -> Iterator[list[Statement]]:
        """Its own statement; for new code, what it replaced or stands beside, then what holds it."""
        for holder in statement.lineage():
            old = self.alignment.predecessors.get(holder)
            if old is not None:
                # A new member may fix a finding on its type. A new statement cannot fix one on a header.
                if holder is statement or old.kind not in SCOPES or old.kind == "type":
                    yield [old]
                return
            yield [one for one in self.edits.neighbours.get(holder, []) if self.edits.is_touched(one)]

    def _distance(self, index: int, introduced: Finding, token: int) -> tuple[bool, bool, int]:
        finding, [old, *_] = self.fixed[index]
        new = next(filter(None, map(self.alignment.forward.get, range(old, old + 20))), token)
        return not finding.is_target, finding.tool != introduced.tool, abs(new - token)

    def _is_suppressed(
        self, finding: Finding, tokens: list[int], old_file: File, new_file: File | None
    ) -> bool:
        """A suppression that was there before did not silence it, so only a new one counts."""
        before, after, forward = self.alignment.before, self.alignment.after, self.alignment.forward
        statement = before.owners[tokens[0]] if tokens else None
        kept = [
            forward[at] for at in (*tokens, *(statement.tokens[:50] if statement else ())) if at in forward
        ]
        is_unchanged = statement is None or all(
            at in forward and before.texts[at] == after.texts[forward[at]] for at in statement.tokens[:200]
        )
        # A statement that was only spread over lines may have its suppression on any of them.
        marked = kept if is_unchanged else kept[:1]
        places = [*dict.fromkeys((after.file_of(at), after.file_of(at).line_of(at)) for at in marked)]
        if new_file is not None and (not tokens or (finding.line or 1) == 1):
            places += [(new_file, 1)] if is_unchanged else []
        old_line = old_file.line_of(tokens[0]) if tokens else 1
        counts = [
            self._suppressions(after, file).count(finding, line, is_code_unchanged=is_unchanged)
            for file, line in places
        ]
        return any(counts) and max(counts) > self._suppressions(before, old_file).count(
            finding, old_line, is_code_unchanged=is_unchanged
        )
