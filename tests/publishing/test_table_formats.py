import csv
import json
import subprocess

import duckdb
import openpyxl
import pyarrow.parquet
import pytest
from markdown_it import MarkdownIt

from lintlake.cli.exporting.csv_file import defused
from lintlake.cli.exporting.rounding import number_text
from lintlake.cli.exporting.tables import Table
from lintlake.cli.exporting.workbook import write_workbook
from support import lintlake

FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "-1\n+2"]
OTHERS = [
    "007",
    "-5",
    "1e5",
    "{=1+1}",
    "<r>&</r>",
    "mailto:nobody",
    "[a] & 50% $x_1^2$ #1 {b} ~ \\input{absent}",
    "*a* _b_ `c` | <b>d</b> &amp;",
    'say "hi", --flag',
    "naïve Łódź 日本 🙂 ą þ",
    "two\nlines",
]
TEXTS = FORMULAS + OTHERS
SQL = """select n, ($texts::json::varchar[])[n] as "=text", -n / 8 as share, null::double as unknown,
             1152921504606846975 as id, n > 1 as later, [n] as list
         from (select range as n from range(1, json_array_length($texts::json)::int + 1)) order by n"""


def export(study, out, *arguments):
    lintlake("export", study, "--sql", SQL, "-p", f"texts={json.dumps(TEXTS)}", "--out", out, *arguments)
    return out


@pytest.fixture(scope="module")
def odd(demo, tmp_path_factory):
    formats = [f"--format={name}" for name in ("csv", "parquet", "markdown", "latex", "xlsx")]
    return export(demo, tmp_path_factory.mktemp("odd") / "it's [here]", *formats)


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def test_csv_defuses_formulas_and_leaves_numbers(odd):
    read = read_csv(odd / "result.csv")
    expected = [f"'{text}" for text in FORMULAS] + OTHERS
    assert [row["'=text"] for row in read] == expected == list(map(defused, TEXTS))
    assert list(read[0].values())[2:] == ["-0.125", "", "1152921504606846975", "false", "[1]"]


def test_verbatim_csv_and_parquet_change_nothing(demo, odd, tmp_path):
    assert [row["=text"] for row in read_csv(export(demo, tmp_path, "--verbatim") / "result.csv")] == TEXTS
    assert pyarrow.parquet.read_table(odd / "result.parquet")["=text"].to_pylist() == TEXTS


def test_a_workbook_keeps_text_as_text_and_long_ids_whole(odd):
    header, *read = openpyxl.load_workbook(odd / "result.xlsx").active.rows
    assert [(row[1].data_type, row[1].value) for row in (header, *read)] == [
        ("s", t) for t in ("=text", *TEXTS)
    ]
    assert [cell.value for cell in read[0][2:]] == [-0.125, None, "1152921504606846975", False, "[1]"]


def test_excels_limits_lose_nothing_unannounced(tmp_path):
    sql = "select range, repeat('🙂', 16383 + (range = 4)::int) from range(5)"
    notes = []
    write_workbook(Table(duckdb.connect(), "a/b" * 20, "sql", sql), tmp_path / "t.xlsx", notes, sheet_rows=2)
    sheets = [list(sheet.values)[1:] for sheet in openpyxl.load_workbook(tmp_path / "t.xlsx")]
    assert [[row[0] for row in sheet] for sheet in sheets] == [[0, 1], [2, 3], [4]]
    assert sheets[0][0][1] == "🙂" * 16383
    assert sheets[2][0][1] == "🙂" * 16380 + " [cut]"
    assert "3 sheets" in notes[0]
    assert notes[1].startswith("1 of its cells")


def test_markdown_renders_as_the_text_it_was(odd):
    tokens = MarkdownIt("commonmark").enable("table").parse((odd / "result.md").read_text(encoding="utf-8"))
    cells = [token.children for token in tokens if token.type == "inline"]
    texts = ["".join("\n" if part.content == "<br>" else part.content for part in cell) for cell in cells]
    assert texts[8::7][len(FORMULAS) :] == OTHERS
    assert {part.type for cell in cells for part in cell if part.content != "<br>"} == {"text"}
    assert texts[9:11] == ["-0.125", "—"]


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.42284, "0.423"), (-0.0, "0.000"), (0.00004, "4.0e-05"), (-1e-9, "-1.0e-09"), (2024, "2024")],
)
def test_rounding_never_turns_something_into_nothing(value, text):
    assert number_text(value, 3) == text


@pytest.mark.real_tools
def test_latex_compiles_with_booktabs_alone(demo, odd, tmp_path, program):
    extreme = "select 1e-9 as p, '-inf'::double as rate, repeat('long text ', 9000) as text from range(9)"
    lintlake("export", demo, "--format", "latex", "--out", tmp_path)
    said = lintlake("export", demo, "--sql", extreme, "--name", "extreme", "-f", "latex", "--out", tmp_path)
    assert "9 of its cells" in said.stderr
    (tmp_path / "a.tex").write_bytes((odd / "result.tex").read_bytes())
    inputs = "".join(f"\\input{{{path.stem}}}\\clearpage\n" for path in sorted(tmp_path.glob("*.tex")))
    (tmp_path / "paper.tex").write_text(
        f"\\documentclass{{article}}\\usepackage{{booktabs}}\\begin{{document}}\n{inputs}\\end{{document}}"
    )
    done = subprocess.run(
        [program("pdflatex"), "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "paper"],
        cwd=tmp_path,
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout[-2000:]
    assert b"Overfull \\vbox" not in done.stdout
    first_page = subprocess.check_output(
        [program("pdftotext"), "-l", "1", "paper.pdf", "-"], cwd=tmp_path, encoding="utf-8"
    )
    for shown in ("[a] & 50% $x", "\\input{absent}", "<b>d</b>", "--flag", "[U+65E5]"):
        assert shown in first_page
