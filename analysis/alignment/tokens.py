"""Splits code of any language, whole or broken, into tokens."""

import re
from functools import cache
from typing import NamedTuple

PUNCTUATION = frozenset("{}();,.:]")
_KEYWORDS = """
    abstract and as assert async await boolean break byte case catch char class const continue def default
    del do double elif else enum except extends false False final finally float for from func function
    global if implements import in instanceof int interface is lambda let long new None nonlocal not null or
    package pass private protected public raise return self short static super switch synchronized this
    throw throws transient true True try var void volatile while with yield
"""
KEYWORDS = frozenset(_KEYWORDS.split())

_SLASHES = r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
_COMMENTS = {
    **dict.fromkeys(["python", "ruby", "shell", "perl", "r", "julia"], r"#[^\n]*"),
    **dict.fromkeys(["sql", "lua", "haskell"], r"--[^\n]*"),
    "php": rf"#(?!\[)[^\n]*|{_SLASHES}",
    "racket": r";[^\n]*",
    "ocaml": r"\(\*(?s:.*?)(?:\*\)|\Z)",
}
_TRIPLE = r'"""(?:[^"\\]|\\(?s:.)|"(?!""))*+"""'
_QUOTED = r""""(?:[^"\\\n]|\\(?s:.))*+"|'(?:[^'\\\n]|\\(?s:.))*+'"""
# Angle brackets stay single, since `>>` closes two type arguments with or without a space.
_BARE = r"\d[\w]*(?:\.\d\w*)?|[\w$]+|->|::|\+\+|--|&&|\|\||\*\*|//|[-+*/%&|^<>=!:]=|[^\s\\]"
_LINE = re.compile(r"\S(?:[^\n]*\S)?")


class Tokens(NamedTuple):
    """A comment or literal over several lines is one token a line, since a finding can name any of them."""

    texts: list[str]
    offsets: list[int]
    comments: dict[int, int]  # from a comment's first token to the one after its last


def tokenise(code: str, language: str | None) -> Tokens:
    texts: list[str] = []
    offsets: list[int] = []
    comments = {}
    for found in _pattern(language).finditer(code):
        text = found[0]
        if found.lastindex is None:
            texts.append(text)
            offsets.append(found.start())
            continue
        first = len(texts)
        for line in _LINE.finditer(text):
            texts.append(line[0])
            offsets.append(found.start() + line.start())
        if found.lastindex == 1:
            comments[first] = len(texts)
    return Tokens(texts, offsets, comments)


def is_name(text: str) -> bool:
    return (text[0].isalpha() or text[0] in "_$") and text not in KEYWORDS and text[-1] not in "'\""


def is_telling(text: str) -> bool:
    """A name or a literal: what tells one statement from another of its form."""
    return (text[0].isalnum() or text[0] in "_$'\"") and text not in KEYWORDS


@cache
def _pattern(language: str | None) -> re.Pattern[str]:
    literal = f"{_TRIPLE}|{_QUOTED}"
    if language == "python":
        single = _TRIPLE.replace('"', "'")
        literal = f"[rRbBuUfF]{{0,2}}(?:{single}|{literal})"
    elif language in ("javascript", "typescript", "go"):
        literal += "|`[^`]*`"
    elif language in ("rust", "ocaml", "haskell", "racket"):  # a lone ' is part of the language
        literal = r""""(?:[^"\\]|\\(?s:.))*+"|'\\?.'"""
    return re.compile(f"({_COMMENTS.get(language or '', _SLASHES)})|({literal})|{_BARE}")
