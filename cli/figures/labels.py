"""Fits users' names into the room that a figure has for them."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from matplotlib import font_manager

POINTS = 7
_OWN_FONT = "DejaVu Sans"  # comes with matplotlib, so figures are alike on every machine
_OTHER_FONTS = (
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic"),
    *("PingFang SC", "Hiragino Sans", "Arial Unicode MS"),
)
_LONGEST = 120


@cache
def fonts() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [_OWN_FONT, *(name for name in _OTHER_FONTS if name in installed)]


@cache
def _advance(sign: str) -> float | None:
    """A character's width in inches; None if no font has it."""
    for name in fonts():
        font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[name])))
        if font.get_char_index(ord(sign)):
            font.set_size(POINTS, 72)
            return font.load_char(ord(sign)).linearHoriAdvance / 65536 / 72
    return None


def width(text: str) -> float:
    return max(sum(_advance(sign) or 0 for sign in line) for line in text.split("\n"))


def _drawable(text: str) -> str:
    """Empty boxes would make two names look alike."""
    short = text if len(text) <= _LONGEST else f"{text[: _LONGEST // 2]}…{text[-_LONGEST // 2 :]}"
    return "".join(
        sign if sign.isprintable() and _advance(sign) is not None else f"<{ord(sign):X}>"
        for sign in " ".join(short.split())
    )


def _shortened(text: str, room: float) -> str:
    """Models' names tend to differ at their ends, so the middle goes."""
    short, kept = text, len(text)
    while width(short) > room and kept > 2:
        kept -= 1
        short = f"{text[: kept // 2]}…{text[-(kept - kept // 2) :]}"
    return short


def fitted(text: str, room: float, lines: int = 1) -> str:
    text = _drawable(text)
    if width(text) > room and lines > 1:
        breaks = [found.end() for found in re.finditer(r"[ /_:&.-]|[a-z](?=[A-Z])", text[:-1])]
        if fitting := [end for end in breaks if width(text[:end]) <= room]:
            end = min(fitting, key=lambda end: max(width(text[:end]), width(text[end:])))
            return f"{text[:end].rstrip()}\n{_shortened(text[end:].lstrip(), room)}"
    return _shortened(text, room)


def fitted_apart(names: Sequence[str], room: float, lines: int = 1) -> list[str]:
    """Names that shorten to the same label are numbered, in the order of the figure's CSV."""
    labels = [fitted(name, room, lines) for name in names]
    uses = Counter(labels)
    return [
        label if uses[label] == 1 else f"{fitted(name, room - width(f' #{n}'), lines)} #{n}"
        for n, (name, label) in enumerate(zip(names, labels, strict=True), 1)
    ]


def wrapped(text: str, room: float) -> str:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)
