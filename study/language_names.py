"""Tells a slip in a language's name from a language that lintlake does not know."""

import re
from difflib import get_close_matches
from functools import lru_cache

from lintlake.analysis.languages.registry import LANGUAGES, language_named

_LOOK_ALIKE_LANGUAGES = ("luau", "occam", "perl6", "rst")


@lru_cache(maxsize=256)
def misspelt_language(name: str) -> str | None:
    """The language that `jvaa` or `pyhton` was meant to be."""
    label = name.strip().lower()
    if not label or language_named(label) or label in _LOOK_ALIKE_LANGUAGES or decorated_language(label):
        return None
    alike = [known for known in LANGUAGES if known[0] == label[0]]
    return next(iter(get_close_matches(label, alike, n=1, cutoff=0.75)), None)


def decorated_language(name: str) -> str | None:
    """The language of `Java 17`, `c++20` or `.py`."""
    label = name.strip().lower()
    if language_named(label) or label in _LOOK_ALIKE_LANGUAGES:
        return None
    return language_named(re.sub(r"^\.|[-_ ]*\d[\d.]*$", "", label))
