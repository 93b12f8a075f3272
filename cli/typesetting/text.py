"""Any text as LaTeX, and how much room it takes there."""

import re
import unicodedata
from functools import cache

from lintlake.cli.exporting.latex_file import escaped

_GREEK = (  # in Unicode's order; TeX has no name for two of them
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi _ pi rho _ "
    "sigma tau upsilon phi chi psi omega"
)
_SIGNS = {
    "\N{MINUS SIGN}": r"\ensuremath{-}",
    "\N{NO-BREAK SPACE}": "~",
    "$": r"{\char36}",  # \$ takes a font that a small installation has only as a bitmap
    **{chr(0x3B1 + n): f"\\ensuremath{{\\{name}}}" for n, name in enumerate(_GREEK.split()) if name != "_"},
}
# In points, at 8 points: the wider of Computer Modern and Times, rounded up.
_WIDTH_OF_SIGNS = {
    2.4: "il.,':;!|[]\u2018\u2019",
    2.9: "fj- \xa0",
    3.4: "rstI()_",
    3.8: "cez",
    4.3: 'ago0123456789/*$\\{}"“”~^`?\u2013',
    4.8: "bdhknpquvxyJS",
    6.2: "wBCEFLPTZ",
    6.7: "ADGHKNOQRUVXY+=<>&@\N{MINUS SIGN}",
    7.1: "m%#",
    7.8: "M",
}
_WIDTHS = {sign: points for points, signs in _WIDTH_OF_SIGNS.items() for sign in signs}
_WIDEST, _BY_NUMBER = 8.8, 51.0  # any other sign; one that pdfLaTeX prints as [U+1F600]
_AFTER_STOP = 1.9  # TeX widens the space after a full stop or a colon
# After a space or a separator, and within camelCase; but not after a sign, nor within a number.
_BREAK = re.compile(r"(?<= )|(?<=\w[/_-])(?=\w)|(?<=[a-zA-Z][.:&])(?=\w)|(?<=[a-z])(?=[A-Z][a-z])")
_LONG_WORD = 70  # points


def latex(text: str) -> str:
    return "".join(_SIGNS.get(part) or escaped(part) for part in re.split(f"([{''.join(_SIGNS)}])", text))


@cache
def _sign_width(sign: str) -> float:
    if sign in _WIDTHS:
        return _WIDTHS[sign]
    if "\\lintlakechar" in latex(sign):
        return _BY_NUMBER
    return max(_WIDTHS.get(unicodedata.normalize("NFD", sign)[0], _WIDEST), _WIDTHS["o"])


def width(text: str) -> float:
    """The most points that it takes in a table."""
    return sum(map(_sign_width, text)) + _AFTER_STOP * len(re.findall(r"[.,:;?!]\W? ", text))


def pieces(text: str) -> list[str]:
    """The parts between which a line may end."""
    return [piece for piece in _BREAK.split(text) if piece] or [""]


def _cut(piece: str, room: float) -> list[str]:
    parts = [""]
    for sign in piece:
        if parts[-1] and width((parts[-1] + sign).rstrip()) > room:
            parts.append("")
        parts[-1] += sign
    return parts


def wrapped(text: str, room: float) -> list[str]:
    """Lines end between words where they can, and else between a word's pieces."""
    if width(text) <= room:
        return [text]
    lines = [""]
    for word in re.split("(?<= )", text):
        fits = width(word.rstrip()) <= room
        for part in [word] if fits else [part for piece in pieces(word) for part in _cut(piece, room)]:
            if lines[-1] and width((lines[-1] + part).rstrip()) > room:
                lines.append("")
            lines[-1] += part
    return [line.rstrip() for line in lines]


def _breakable(text: str) -> str:
    words = []
    for word in text.split(" "):
        parts = [word]
        if width(word) > _LONG_WORD:
            parts = [part for piece in pieces(word) for part in _cut(piece, _LONG_WORD)]
        words.append(r"\allowbreak{}".join(map(latex, parts)))
    return " ".join(words)


def prose(text: str) -> str:
    """For a paragraph: a long name may break, and quotes, backticks and minus signs are typeset."""
    text = re.sub(r'(?<!\S)"([^"]+)"', r"“\1”", text)
    text = re.sub(r"(?<![^\s(])-(?=[\d.,]+%)", "\N{MINUS SIGN}", text)
    parts = re.split(r"(?<!\S)`([^`]+)`", text)
    return "".join(f"\\texttt{{{_breakable(p)}}}" if n % 2 else _breakable(p) for n, p in enumerate(parts))
