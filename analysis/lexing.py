"""Lines, tokens, comments and literals, found without a parser so that broken code has them too."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

SLASH_COMMENT = r"//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)"
HASH_COMMENT = r"#[^\n]*"
# Angle brackets stay single, since `>>` closes two type arguments with or without a space.
_BARE = r"\d[\w]*(?:\.\d\w*)?|[\w$]+|->|::|\+\+|--|&&|\|\||\*\*|//|[-+*/%&|^<>=!:]=|[^\s\\]"
_LINE = re.compile(r"\S(?:[^\n]*\S)?")


def quoted(quote: str, *, must_close: bool = False) -> str:
    """Literals in one or three of these quotes. Left open, they end with the line or the file."""
    triple = rf"{quote * 3}(?:[^{quote}\\]|\\(?s:.)|{quote}(?!{quote * 2}))*+"
    ending = quote * 3 if must_close else rf"(?:{quote * 3}|\\?\Z)"
    return f"{triple}{ending}|{quoted_on_a_line(quote, must_close=must_close)}"


def quoted_on_a_line(quote: str, *, must_close: bool = False) -> str:
    ending = quote if must_close else f"{quote}?"
    return rf"{quote}(?:[^{quote}\\\n]|\\(?s:.))*+{ending}"


def nested(pattern: str, innermost: str, depth: int = 3) -> str:
    """A pattern that holds itself where it says INNER, as far as one without recursion can."""
    for _ in range(depth):
        innermost = pattern.replace("INNER", f"(?:{innermost})")
    return innermost


CLOSED_LITERAL = quoted('"', must_close=True) + "|" + quoted_on_a_line("'", must_close=True)


class Tokens(NamedTuple):
    """A comment or literal over several lines is one token a line, since a finding can name any of them."""

    texts: list[str]
    offsets: list[int]
    comments: dict[int, int]  # from a comment's first token to the one after its last


@dataclass(frozen=True)
class Lexicon:
    """How a language writes comments and literals, as patterns without groups."""

    comment: str = SLASH_COMMENT
    literal: str = CLOSED_LITERAL
    literal_prefix: str = ""  # part of the literal's token, and left standing when that is blanked
    # Also matches a literal left open, whose text is then blanked. Tokens leave such a quote on its own,
    # so that the code after it can still be aligned.
    open_literal: str | None = None

    def without_comments(self, code: str) -> str:
        """The code with its comments blanked and its lines in place."""
        return self._comment_or_literal.sub(_blank_if_comment, with_line_feeds(code))

    def without_comments_or_literals(self, code: str) -> str:
        return self._comment_or_literal.sub(_blank, with_line_feeds(code))

    def with_plain_literals(self, code: str) -> str:
        """Without comments, and with `0` for each literal, so that no operand goes missing."""
        return self._comment_or_literal.sub(_blank_or_zero, with_line_feeds(code))

    def tokenise(self, code: str) -> Tokens:
        texts: list[str] = []
        offsets: list[int] = []
        comments = {}
        for found in self._token.finditer(code):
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

    @cached_property
    def _comment_or_literal(self) -> re.Pattern[str]:
        return re.compile(f"({self.comment})|{self.open_literal or self.literal}")

    @cached_property
    def _token(self) -> re.Pattern[str]:
        return re.compile(f"({self.comment})|({self.literal_prefix}(?:{self.literal}))|{_BARE}")


C_LIKE = Lexicon(open_literal=quoted('"') + "|" + quoted_on_a_line("'"))


def with_line_feeds(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str) -> list[str]:
    """Lines as compilers count them. `str.splitlines` would also break at form feeds and the like."""
    return with_line_feeds(text).removesuffix("\n").split("\n") if text else []


def open_braces(code: str) -> int:
    """How many braces code leaves open; negative where it closes more than it opens."""
    bare = C_LIKE.without_comments_or_literals(code)
    return bare.count("{") - bare.count("}")


def _blank(found: re.Match[str]) -> str:
    return " " + "\n" * found[0].count("\n")


def _blank_or_zero(found: re.Match[str]) -> str:
    return _blank(found) if found[1] else "0"


def _blank_if_comment(found: re.Match[str]) -> str:
    return _blank(found) if found[1] else found[0]
