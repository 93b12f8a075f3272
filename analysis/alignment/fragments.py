"""The repair paper's test of new code: whether a finding's lines stand in the file before the repair."""

import re
from collections import defaultdict

from lintlake.analysis.alignment.records import Finding
from lintlake.analysis.lexing import split_lines

_WORD = re.compile(r"\w+")
_INNER_WORD = re.compile(r"(?<=\W)\w+(?=\W)")


class Fragments:
    def __init__(self, before: str, after: str) -> None:
        self._old_lines, self._new_lines = split_lines(before), split_lines(after)
        self._known: dict[tuple[int, int], bool] = {}
        self._old_text = "\n".join(self._old_lines)
        self._distinct = "\n".join(dict.fromkeys(self._old_lines))
        self._holding: dict[str, list[str]] = defaultdict(list)
        for line in dict.fromkeys(self._old_lines):
            for word in _WORD.findall(line):
                self._holding[word].append(line)

    def are_old(self, finding: Finding) -> bool | None:
        if finding.line is None or not 1 <= finding.line <= len(self._new_lines):
            return None
        span = finding.line, max(finding.line, finding.end_line or 0)
        if span not in self._known:
            lines = self._new_lines[span[0] - 1 : span[1]]
            self._known[span] = self._has_line(lines[0]) and (
                len(lines) == 1 or "\n".join(lines) in self._old_text
            )
        return self._known[span]

    def _has_line(self, line: str) -> bool:
        # A word that touches neither end is a whole word of the old line, which spares searching the file.
        inner = _INNER_WORD.findall(line)
        if not inner:
            return line in self._distinct
        return any(line in old for old in min((self._holding.get(word, []) for word in inner), key=len))
