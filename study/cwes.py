"""Numbers of the Common Weakness Enumeration, as tools and tables spell them."""

import re
from collections.abc import Iterable

# CWE also numbers faults of style, such as dead code and unused variables.
_OF_QUALITY = frozenset(
    (398, 478, 483, 546, 547, 561, 563, 570, 571, 710, 783, 1041, 1071, 1076, 1078, 1099, 1116, 1126, 1164)
)
_NAMED = re.compile(r"(?<![a-z])cwe[-_:/ ]{0,2}0*([1-9]\d{0,4})(?!\d)", re.IGNORECASE)
_BARE = re.compile(r"0*([1-9]\d{0,4})(?:\.0+)?")


def named_cwes(texts: Iterable[object]) -> set[int]:
    """From tags such as `external/cwe/cwe-079` and `CWE-79: Improper ...`."""
    return {int(number) for text in texts if isinstance(text, str) for number in _NAMED.findall(text)}


def stated_cwes(value: object) -> set[int]:
    """From a field that holds nothing else, so that a bare number is one too. It may be a list."""
    values = value if isinstance(value, list) else [value]
    bare = (_BARE.fullmatch(str(one).strip()) for one in values)
    return named_cwes(values) | {int(found[1]) for found in bare if found}


def as_text(cwes: Iterable[int]) -> str | None:
    """As a finding stores them."""
    return ",".join(map(str, sorted(cwes))) or None


def has_security_cwe(cwes: set[int]) -> bool:
    return not cwes <= _OF_QUALITY
