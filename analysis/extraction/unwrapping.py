"""A raw response, less its reasoning, its special tokens and its wrapper tags."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.extraction.markers import MARKERS, Marker, Role

# A stray quote in words must not pair with one in the code, so none of these reaches over a fence.
_QUOTED = re.compile(
    r"""("{3}|'{3})(?:(?!```)[\s\S]){0,5000}?\1|(?<!\S)/\*(?:(?!```)[\s\S]){0,5000}?\*/"""
    r"""|"(?:[^"\\\n]|\\.){0,500}+"|(?<!\w)[rbf]{0,2}'(?:[^'\\\n]|\\.){0,500}+'|(?<!`)`[^`\n]{1,500}+`(?!`)"""
)
_COMMENT_SO_FAR = re.compile(r"(?:#|(?:^|[;{}])[ \t]*//).*(?<= )$")
_LEADS_A_TAG = re.compile(r"(?:^|[:>\]]|[.!] |```)[ \t]*$")
_FENCE_SO_FAR = re.compile(r"```\w*\s*\Z")
_LONGEST_LINE = 400


class Unwrapped(NamedTuple):
    text: str
    is_still_reasoning: bool = False
    has_ended: bool = False  # an end token shows that the model stopped by itself


def unwrap(response: str) -> Unwrapped:
    lowered = response.lower()
    present = [
        marker
        for marker in MARKERS
        if marker.opening.lower() in lowered or (marker.closing and marker.closing.lower() in lowered)
    ]

    def with_role(*roles: Role) -> list[Marker]:
        return [marker for marker in present if marker.role in roles]

    text = _without_prompt(response, with_role("start"), with_role("prompt"))
    answer = _after_reasoning(text, with_role("reasoning", "notes"))
    if answer is None:
        return Unwrapped("", is_still_reasoning=True)
    ends = [found.start() for marker in with_role("end") for found in _marks(_opening(marker), answer)]
    text = answer[: min(ends, default=None)]
    for marker in with_role("reasoning", "notes"):
        text = _without_later_reasoning(text, marker)
    for marker in with_role("answer", "fence"):
        text = _without_wrapper(text, marker)
    return Unwrapped(text, has_ended=bool(ends))


def _without_prompt(text: str, starts: list[Marker], prompts: list[Marker]) -> str:
    for marker in starts:
        if found := _leading(marker, text):
            text = text[found.end() :]
    for marker in prompts:
        if _leading(marker, text) or text.lstrip().startswith(marker.closing):
            turns = [found for found in _closing(marker).finditer(text) if text[found.end() :].strip()]
            if turns:
                # A later turn of gpt-oss is the same answer's next channel, which is as good a start.
                return text[turns[-1].end() :].lstrip("\r\n")
    return text


def _after_reasoning(text: str, markers: list[Marker]) -> str | None:
    """None where the reasoning never ends."""
    rest = text
    while marker := next((marker for marker in markers if _leading(marker, rest)), None):
        closing = next(_marks(_closing(marker), rest), None) or _closing(marker).search(rest)
        if closing is None:
            # Words such as "Thinking..." may open an ordinary answer.
            return None if marker.role == "reasoning" or marker.opening.startswith("<") else rest
        rest = rest[closing.end() :].lstrip("\r\n")
    if rest != text:
        return rest
    # Some chat templates put the opening in the prompt.
    for marker in markers:
        closing = next(_marks(_closing(marker), text), None)
        if marker.role == "reasoning" and closing:
            opening = _opening(marker).search(text, 0, closing.start())
            if not opening or not _opens_a_span(opening):
                return text[closing.end() :].lstrip("\r\n")
    return text


def _without_later_reasoning(text: str, marker: Marker) -> str:
    for opening, closing in reversed(list(_spans(text, marker))):
        if closing and not _is_in_fence(opening):
            text = text[: opening.start()] + text[closing.end() :]
    if marker.role == "reasoning":
        for stray in reversed(list(_marks(_closing(marker), text))):
            if not _is_in_fence(stray):
                text = f"{text[: stray.start()]}\n{text[stray.end() :]}"
    return text


def _without_wrapper(text: str, marker: Marker) -> str:
    if not _opening(marker).search(text):
        # The prompt opened it.
        closing = next(_marks(_closing(marker), text), None)
        return text[: closing.start()] if closing and _ends_its_line(closing) else text
    for opening, closing in reversed(list(_spans(text, marker))):
        end, after = closing.span() if closing else (len(text), len(text))
        before, rest = text[: opening.start()], text[after:]
        inside = re.sub(r"\A(?:[ \t\r]*\n| (?=\S))", "", text[opening.end() : end]).rstrip()
        if _is_in_fence(opening):
            if _FENCE_SO_FAR.search(before[-_LONGEST_LINE:]):
                text = before + inside + rest
        elif marker.role == "answer":
            if guess_language(inside) or ("```" in inside and "```" not in before):
                return f"{inside}\n"
        elif "```" in inside:
            text = f"{before}\n{inside}\n{rest}"
        elif closing is None:
            text = f"{before}\n```{marker.label}\n{inside}\n"
        elif "\n" in inside or _ends_its_line(closing):
            text = f"{before}\n```{marker.label}\n{inside}\n```\n{rest}"
    return text


def _spans(text: str, marker: Marker) -> Iterator[tuple[re.Match[str], re.Match[str] | None]]:
    """Each opening with its closing, which the last may lack."""
    closings, position = _marks(_closing(marker), text), 0
    for opening in _marks(_opening(marker), text):
        if opening.start() >= position and _opens_a_span(opening):
            closing = next((found for found in closings if found.start() >= opening.end()), None)
            # In `{1: [CODE]}`, nothing shows that the brackets are a tag.
            if closing or not _line_before(opening).strip() or not _line_after(opening).strip():
                yield opening, closing
            position = closing.end() if closing else len(text)


def _marks(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """Where a marker stands as one, and is neither quoted nor mentioned in a comment."""
    if not pattern.search(text):
        return
    bounds = [at for quoted in _QUOTED.finditer(text) for at in quoted.span()]
    for found in pattern.finditer(text):
        is_quoted = bisect(bounds, found.start()) % 2 == 1
        if not is_quoted and not _COMMENT_SO_FAR.search(_line_before(found)):
            yield found


def _leading(marker: Marker, text: str) -> re.Match[str] | None:
    return _opening(marker).match(text, len(text) - len(text.lstrip()))


def _opens_a_span(found: re.Match[str]) -> bool:
    # In `rows[i][code]` or `List<Output>`, the brackets are the code's.
    line = _line_before(found)
    is_an_index = found[0].startswith("[") and (found[0] != found[0].upper() or line.endswith("]"))
    return not is_an_index and bool(_LEADS_A_TAG.search(line))


def _line_before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _LONGEST_LINE) : found.start()].rpartition("\n")[2]


def _line_after(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + _LONGEST_LINE].partition("\n")[0]


def _ends_its_line(found: re.Match[str]) -> bool:
    is_an_index = found[0].startswith("[") and "/" not in found[0] and _line_before(found).strip()
    return not is_an_index and not _line_after(found).strip()


def _is_in_fence(found: re.Match[str]) -> bool:
    return found.string.count("```", 0, found.start()) % 2 == 1


@cache
def _opening(marker: Marker) -> re.Pattern[str]:
    pattern = re.escape(marker.opening)
    if marker.closing.startswith("</"):
        pattern = pattern.removesuffix(">") + r"""(?: \w+=["'][^<>\n]{0,100})?>"""  # with any attributes
    return re.compile(f"{pattern}(?={marker.only_before})", _case_of(marker))


@cache
def _closing(marker: Marker) -> re.Pattern[str]:
    return re.compile(re.escape(marker.closing), _case_of(marker))


def _case_of(marker: Marker) -> re.RegexFlag:
    """Models vary the case of tags that a prompt asked for, but not that of their own tokens."""
    return re.IGNORECASE if marker.closing.startswith("</") else re.NOFLAG
