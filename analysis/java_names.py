"""The package and types that Java code declares, even where it is broken."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lintlake.analysis.lexing import C_LIKE

_NAME = r"(?:[^\W\d]|\$)[\w$]*"
_PACKAGE = re.compile(rf"(?<![\w$.])package\s+({_NAME}(?:\s*\.\s*{_NAME})*)\s*;")
_TYPE_OR_BRACE = re.compile(
    rf"[{{}};]|(?<![\w$.])(?:public\b|(?:class|interface|enum)\s+({_NAME})"
    rf"(?=\s*(?:[{{<]|\Z|extends\b|implements\b|permits\b))|record\s+({_NAME})(?=\s*[(<]))"
)


class _JavaType(NamedTuple):
    name: str
    is_top_level: bool
    is_public: bool


def java_package(code: str) -> str:
    """The package that Java code declares, or an empty string."""
    found = _PACKAGE.search(C_LIKE.without_comments_or_literals(code)) if "package" in code else None
    return "".join(found[1].split()) if found else ""


def declared_types(code: str) -> list[tuple[str, str]]:
    """The package and simple name of each Java type, nested ones too, in source order."""
    package = java_package(code)
    return [(package, declared.name) for declared in _java_types(code)]


def top_level_types(code: str) -> list[str]:
    return [declared.name for declared in _java_types(code) if declared.is_top_level]


def main_type_name(code: str) -> str | None:
    """The type that a Java file is named after: the public top-level one, else the first."""
    first = None
    for declared in _java_types(code):
        if declared.is_top_level and declared.is_public:
            return declared.name
        first = first or declared.name
    return first


def _java_types(code: str) -> Iterator[_JavaType]:
    # Read from tokens, because a tree loses the declarations of code that was cut off.
    depth, is_public = 0, False
    for token in _TYPE_OR_BRACE.finditer(C_LIKE.without_comments_or_literals(code)):
        text = token[0]
        if text == "{":
            depth += 1
        elif text == "}":
            depth = max(0, depth - 1)
        elif token.lastindex:
            yield _JavaType(token[1] or token[2], depth == 0, is_public)
        is_public = text == "public"
