"""A finished table as floats, with caption, label and notes. They need booktabs alone."""

from collections.abc import Iterator

from lintlake.cli.exporting.latex_file import with_definitions
from lintlake.cli.finished.table import Cell, FinishedTable
from lintlake.cli.typesetting.fitting import (
    FOR_MARK,
    GAP,
    LINE,
    MARK,
    Fitting,
    Part,
    groups_of,
    heads_blocks,
    is_hung,
    lines_of,
)
from lintlake.cli.typesetting.text import latex, prose


def label_of(table: FinishedTable, part: int) -> str:
    return f"tab:{table.name}" if part == 1 else f"tab:{table.name}:{part}"


def latex_table(table: FinishedTable) -> str:
    parts = Fitting(table).parts()
    floats = []
    for number, part in enumerate(parts, 1):
        caption = table.caption if len(parts) == 1 else f"{table.caption}, part {number} of {len(parts)}"
        floats.append(_float(table, part, caption, label_of(table, number)))
    return with_definitions("% Needs \\usepackage{booktabs}.\n" + "".join(floats))


def _float(table: FinishedTable, part: Part, caption: str, label: str) -> str:
    kind = "table*" if part.is_wide else "table"
    sides = {place: "r" if table.headings[place].is_number else "l" for place in part.rooms}
    *inner, last = part.rooms
    wider = f"@{{\\hspace{{{GAP + FOR_MARK:g}pt}}}}"
    columns = (
        "".join(sides[place] + (wider if is_hung(table, place) else "") for place in inner) + sides[last]
    )
    edge = f"\\hspace{{{MARK:g}pt}}" if is_hung(table, last) else ""
    headings = [
        _stacked(table.headings[place].text, room, sides[place], "b") for place, room in part.rooms.items()
    ]
    lines = [
        f"\\begin{{{kind}}}[tp]",
        f"\\caption{{{prose(caption)}}}\\label{{{label}}}",
        f"\\fontsize{{8}}{{{LINE}}}\\selectfont\\setlength{{\\tabcolsep}}{{{GAP / 2:g}pt}}",
        f"\\begin{{tabular*}}{{\\linewidth}}{{@{{\\extracolsep{{\\fill}}}}{columns}@{{{edge}}}}}",
        r"\toprule",
        *_groups(table, part),
        " & ".join(headings) + r" \\",
        r"\midrule",
        *_rows(table, part),
        r"\bottomrule",
        r"\end{tabular*}",
    ]
    if table.notes:
        lines.append(f"\\par\\smallskip{{\\raggedright {prose(' '.join(table.notes))}\\par}}\\smallskip")
    return "\n".join([*lines, f"\\end{{{kind}}}\n"])


def _stacked(text: str, room: float, side: str, baseline: str) -> str:
    lines = [latex(line) for line in lines_of(text, room)]
    if len(lines) == 1:
        return lines[0]
    body = r"\\ ".join(lines)
    return f"\\begin{{tabular}}[{baseline}]{{@{{}}{side}@{{}}}}{body}\\end{{tabular}}"


def _groups(table: FinishedTable, part: Part) -> Iterator[str]:
    if not table.groups:
        return
    cells, rules, first = [], [], 1
    for group, n_columns, room in groups_of(table, part.rooms):
        cells.append(f"\\multicolumn{{{n_columns}}}{{c}}{{{_stacked(group, room, 'c', 'b')}}}")
        if group:
            rules.append(f"\\cmidrule{{{first}-{first + n_columns - 1}}}")
        first += n_columns
    yield " & ".join(cells) + r" \\"
    yield "".join(rules)


def _cell(cell: Cell, room: float, is_number: bool) -> str:
    text = "--" if cell.value is None else _stacked(cell.text, room, "l", "t")
    if not cell.mark:
        return text
    mark = f"$^{{\\mathrm{{{cell.mark}}}}}$"
    return f"{text}\\rlap{{{mark}}}" if is_number else text + mark


def _rows(table: FinishedTable, part: Part) -> Iterator[str]:
    has_blocks = heads_blocks(table)
    for n in part.rows:
        row = table.rows[n]
        cells = [
            _cell(row[place], room, table.headings[place].is_number) for place, room in part.rooms.items()
        ]
        if has_blocks and n != part.rows[0]:
            if row[0].text == table.rows[n - 1][0].text:
                cells[0] = ""
            else:
                yield r"\addlinespace[3pt]"
        yield " & ".join(cells) + r" \\"
