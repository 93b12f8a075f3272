r"""A LaTeX table to \input. It needs booktabs alone, and compiles whatever the text holds."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from lintlake.cli.exporting.rounding import rounded_rows
from lintlake.cli.exporting.tables import Column, Table

Cells = list[str | None]

_COMMANDS = (
    "\\=textbackslash ~=textasciitilde ^=textasciicircum <=textless >=textgreater |=textbar `=` "
    "ß=ss ø=o Ø=O æ=ae Æ=AE œ=oe Œ=OE ł=l Ł=L \u0131=i …=dots \u2013=textendash —=textemdash "
    "\u2018=textquoteleft \u2019=textquoteright “=textquotedblleft ”=textquotedblright \xa0=space"
)
_MATHS = "\xd7=times ±=pm ≤=leq ≥=geq →=to µ=mu"
_SIGNS = {
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    # These would be read as an argument of the line break before them.
    **{sign: f"{{{sign}}}" for sign in "[]*"},
    **{pair[0]: f"\\{pair[2:]}{{}}" for pair in _COMMANDS.split(" ")},
    **{pair[0]: f"$\\{pair[2:]}$" for pair in _MATHS.split(" ")},
    '"': r"\texttt{\char34}",
}
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
_ACCENTS = dict(zip(_MARKS, "`'^~=u.\"rHvc", strict=True))
_HEAD = "% Needs \\usepackage{booktabs}. A dash is an unknown value.\n"
_OTHER_SCRIPTS = (
    "% XeLaTeX and LuaLaTeX print such a character; pdfLaTeX prints its number.\n"
    "\\providecommand{\\lintlakechar}[2]{\\ifdefined\\Umathcode#2\\else[U+#1]\\fi}%\n"
)
_WRAPPED_FROM = 40  # characters
_PAGE_LINES = 40
_CELL_LENGTH = 1000


def escaped(text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).splitlines())
    # TeX would join a doubled sign into a dash or a quotation mark.
    return "{}".join("".join(map(_character, part)) for part in re.split(r"(?<=[-',])(?=[-',])", line))


def with_definitions(source: str) -> str:
    """A file that prints other scripts says how, so that it needs nothing of the preamble."""
    return _OTHER_SCRIPTS + source if "\\lintlakechar" in source else source


def _character(sign: str) -> str:
    if sign in _SIGNS:
        return _SIGNS[sign]
    if unicodedata.category(sign) == "Cc":
        return " "
    if sign.isascii():
        return sign
    letter, *marks = list(unicodedata.normalize("NFD", sign))
    if letter.isascii() and letter.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{letter}}}"
    return f"\\lintlakechar{{{ord(sign):04X}}}{{{sign}}}"


def _cell(text: str | None, column: Column) -> str:
    if text is None:
        return "--"
    if not column.is_number:
        return escaped(text if len(text) <= _CELL_LENGTH else f"{text[:_CELL_LENGTH]} [cut]")
    if "e" in text:
        digits, _, power = text.partition("e")
        return f"${digits} \\times 10^{{{int(power)}}}$"
    return text.replace("-", "$-$").replace("inf", r"$\infty$")


def _pages(rows: Iterator[Cells]) -> Iterator[list[Cells]]:
    """One tabular cannot break across pages, and a very long one exhausts TeX's memory."""
    page: list[Cells] = []
    lines = 0
    for row in rows:
        height = 1 + min(_CELL_LENGTH, max(len(cell or "") for cell in row)) // _WRAPPED_FROM
        if page and lines + height > _PAGE_LINES:
            yield page
            page, lines = [], 0
        page.append(row)
        lines += height
    yield page


def _alignment(column: Column, cells: Cells) -> str:
    if column.is_number:
        return "r"
    return "p{7cm}" if any(len(cell or "") > _WRAPPED_FROM for cell in cells) else "l"


def _tabular(columns: list[Column], rows: list[Cells]) -> str:
    layout = "".join(_alignment(column, [row[n] for row in rows]) for n, column in enumerate(columns))
    lines = [
        f"\\begin{{tabular}}{{{layout}}}",
        r"\toprule",
        " & ".join(escaped(column.name) for column in columns) + r" \\",
        r"\midrule",
        *(" & ".join(map(_cell, row, columns)) + r" \\" for row in rows),
        r"\bottomrule",
        "\\end{tabular}\n",
    ]
    return with_definitions("\n".join(lines))


def write_latex(table: Table, path: Path, digits: int | None, notes: list[str]) -> int:
    rows = cut = 0
    with path.open("w", encoding="utf-8", newline="") as stream:
        stream.write(_HEAD)
        for page in _pages(rounded_rows(table, digits)):
            if rows:
                stream.write("\\par\\bigskip\n")
            stream.write(_tabular(table.columns, page))
            rows += len(page)
            cut += sum(len(cell or "") > _CELL_LENGTH for row in page for cell in row)
    if cut:
        notes.append(f"{cut:,} of its cells were too long for a page and end in [cut]; CSV keeps them whole")
    return rows
