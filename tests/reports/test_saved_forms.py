"""A report gives the same result however it was saved."""

import csv
import gzip
import io

import openpyxl
import pytest

from lintlake.study.source import Source, decode

PATH = "Prüfung/Café.java"
REPORTS = {
    "xml": '<?xml version="1.0" encoding="UTF-8"?>\n<pmd version="7.0.0">\n'
    f'<file name="{PATH}">\n<violation beginline="3" rule="ShortVariable">x</violation>\n</file>\n</pmd>\n',
    "json": f'{{\n"pmdVersion": "7.0.0",\n"files": [{{"filename": "{PATH}",\n'
    '"violations": [{"beginline": 3, "rule": "ShortVariable"}]}]\n}\n',
    "text": f"{PATH}:3:\tShortVariable:\tAvoid variables with short names\n",
    "plain": f"Beginne Prüfung...\n[WARN] {PATH}:3: Zu kurz. [ShortVariable]\nPrüfung beendet.\n",
    "csv": f'"Problem","File","Line","Rule"\n"1","{PATH}","3","ShortVariable"\n',
}
FORMS = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16-without-bom": lambda text: text.encode("utf-16-le"),
    "cp1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "blank-lines": lambda text: f"\n\n{text}\n\n",
    "no-last-line-end": str.rstrip,
    "log-lines": lambda text: (
        f"Picked up JAVA_OPTIONS\n[WARN] Use <file>, please\n{text}[INFO] Found 1 violation.\n"
    ),
}


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() and cell[0] != "0" else cell or None for cell in row])
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("report", REPORTS)
def test_encodings_line_ends_and_logs(read, report, form):
    assert [finding[:3] for finding in read(FORMS[form](REPORTS[report])).findings] == [
        (PATH, "ShortVariable", 3)
    ]


@pytest.mark.parametrize(("encoding", "name"), [("ISO-8859-2", "Łódź.java"), ("Shift_JIS", "解答.java")])
def test_a_declared_encoding_is_honoured(read, encoding, name):
    text = f'<?xml version="1.0" encoding="{encoding}"?><checkstyle><file name="{name}"/></checkstyle>'
    assert read(text.encode(encoding)).listed_paths == [name]


@pytest.mark.parametrize(
    "name",
    [
        "pmd/generated.csv",
        "cpd/generated.csv",
        "ck/small-class.csv",
        "sonarqube/script-export.csv",
        "designite/ent-resaved-DesignSmells.csv",
        "designite/oss-b-typeMetrics.csv",
        "evosuite/default-statistics.csv",
    ],
)
def test_tables_saved_by_a_spreadsheet(read, samples, name):
    expected = read(samples / name)
    rows = [["My results"], [], *csv.reader((samples / name).read_text("utf-8").splitlines()), ["", ""]]
    assert read(workbook(rows)) == expected
    for separator in ";\t":
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(rows)
        assert read(text.getvalue()) == expected


def test_a_matrix_in_a_workbook(read, refusal):
    rows = [["Smells"], ["task", "A", "B"], ["007", "3", ""], ["12", "", "2"]]
    assert read(workbook([["Notes"]], rows)).count_rows == [("007", 0, (3, None)), ("12", 0, (None, 2))]
    assert "2 of its sheets" in refusal(workbook(rows, rows))


def test_every_sheet_of_a_workbook_is_read(read_all):
    scopes = ["Project Name", "Package Name", "Type Name"]
    smells = [[*scopes, "Code Smell"], ["P", "p", "T", "Deep Hierarchy"]]
    metrics = [[*scopes, "LOC"], ["P", "p", "T", "9"]]
    assert [report.kind for report in read_all(workbook(smells, metrics))] == ["findings", "metrics"]


def test_joined_json_files_keep_every_value(tmp_path):
    (tmp_path / "joined").write_text('\ufeff{"a": 1}\r\n\ufeff[2]', encoding="utf-8")
    assert Source(tmp_path / "joined").json_values == [{"a": 1}, [2]]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", "\x1b[31mE501\x1b[0m"),
        ("utf-8", '<?xml version="1.0" encoding="ISO-8859-1"?><file name="Café"/>'),
        ("cp1252", "a = 1\n" * 40_000 + "# Größe\n"),
        ("cp1251", "task_id,topic\nt1,Начинаем проверку файла\n"),
        ("cp932", "task_id,topic\nt1,監査を開始しています\n"),
        ("gb18030", "task_id,topic\nt1,开始检查这个文件\n"),
    ],
    ids=["colours", "a stale declaration", "a late accent", "Russian", "Japanese", "Chinese"],
)
def test_text_comes_back_as_it_was_written(encoding, text):
    assert decode(text.encode(encoding)) == text


def test_binary_data_is_not_text():
    assert decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))) is None


def test_a_progress_bar_may_end_in_a_bare_carriage_return(read):
    report = '<pmd><file name="A.java"><violation rule="NoPackage" beginline="1"/></file></pmd>'
    assert read(f"Processing files  50%\rProcessing files 100%\r{report}").records == 1
