"""What two messages say about whether their findings are one."""

import re
from functools import lru_cache

from lintlake.analysis.alignment.records import Finding

WORD = re.compile(r"[^\W\d][\w$]*")
# A quoted number names a token. Any other is a count, a length or a position, which an edit may change.
_MEASURE = re.compile(r"(?<![\w'\"`.])\d+(?:[.,]\d+)*(?![\w'\"`])")


def template(finding: Finding) -> str:
    """The message less its measures; empty where there is none."""
    return _without_measures(finding.message) if finding.message else ""


def may_agree(old: Finding, new: Finding, renames: dict[str, str]) -> bool:
    """Whether the messages are the same but for measures and changed names, or either is missing."""
    one, other = template(old), template(new)
    if not one or not other or one == other:
        return True
    return bool(renames) and WORD.sub(lambda word: renames.get(word[0], word[0]), one) == other


@lru_cache(maxsize=16384)
def _without_measures(message: str) -> str:
    return message if "magic" in message.lower() else _MEASURE.sub("0", message)
