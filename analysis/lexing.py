"""Lines, comments and literals, found without a parser so that broken code has them too."""

import re

# A quote that is never closed ends with its line.
_QUOTED = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_TRIPLE_DOUBLE = r'"""(?:[^"\\]|\\.|"(?!""))*+(?:"""|\\?\Z)'
_TRIPLE_SINGLE = _TRIPLE_DOUBLE.replace('"', "'")
_COMMENT_OR_LITERAL = {
    "java": re.compile(rf"(//[^\n]*|/\*.*?(?:\*/|\Z))|{_TRIPLE_DOUBLE}|{_QUOTED}", re.DOTALL),
    "python": re.compile(rf"(#[^\n]*)|{_TRIPLE_DOUBLE}|{_TRIPLE_SINGLE}|{_QUOTED}", re.DOTALL),
}


def with_line_feeds(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[str]:
    """Lines as compilers count them. `str.splitlines` would also break at form feeds and the like."""
    return with_line_feeds(text).removesuffix("\n").split("\n") if text else []


def without_comments(code: str, language: str | None) -> str:
    """Java or Python code with its comments blanked and its lines in place. Other code is unchanged."""
    code = with_line_feeds(code)
    pattern = _COMMENT_OR_LITERAL.get(language or "")
    return pattern.sub(lambda found: _blank(found) if found[1] else found[0], code) if pattern else code


def without_comments_or_literals(code: str, language: str) -> str:
    return _COMMENT_OR_LITERAL[language].sub(_blank, with_line_feeds(code))


def has_code(code: str, language: str | None) -> bool:
    return code[:1].isalpha() or bool(without_comments(code, language).strip())


def lines_of_code(code: str, language: str | None) -> int:
    return sum(1 for line in without_comments(code, language).split("\n") if line.strip())


def open_braces(java: str) -> int:
    """How many braces Java code leaves open; negative where it closes more than it opens."""
    bare = without_comments_or_literals(java, "java")
    return bare.count("{") - bare.count("}")


def _blank(found: re.Match[str]) -> str:
    return " " + "\n" * found[0].count("\n")
