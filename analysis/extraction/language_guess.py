"""The language of code that came with no file name."""

import re

from lintlake.analysis.languages.language import Language
from lintlake.analysis.languages.registry import LANGUAGES

_LONGEST_LINE = 400


def guess_language(code: str) -> str | None:
    """A language for text that looks like code; None for prose and for a program's output."""
    start = "\n" + "\n".join([line[:_LONGEST_LINE] for line in code[:20_000].split("\n")])
    languages = list(LANGUAGES.values())
    by_sign = (language for language in languages if _shows(start, language.sign))
    by_weak_sign = (language for language in languages if _shows(start, language.weak_sign))
    first = next(by_sign, None) or next(by_weak_sign, None)
    if first is None:
        return None
    # The sign may be in a comment or a string that quotes another language.
    later = languages[languages.index(first) + 1 :]
    return next((language for language in later if _is_written_in(language, code, start)), first).name


def _is_written_in(language: Language, code: str, start: str) -> bool:
    if not language.grammar:
        return False
    has_sign = _shows(start, language.sign) or _shows(start, language.weak_sign)
    return language.is_plausible(start, has_sign) and bool(language.parses(code))


def _shows(text: str, sign: str | None) -> bool:
    # A line feed is far quicker to find than ^.
    return sign is not None and bool(re.search(rf"\n[ \t]*+(?:{sign})", text, re.MULTILINE))
