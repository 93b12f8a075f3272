import gzip
import io
import json

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from lintlake.study.errors import InputError
from lintlake.study.tasks import Task, read_tasks

CSV = 'task_id,Topic,level,prompt\n007,"Loops; Cafés, bars;;Loops",1.5, a; b\n8,,2,\n'
ROWS = [
    {"task_id": "007", "Topic": ["Loops", " Cafés, bars"], "level": 1.5, "prompt": "a; b"},
    {"task_id": "8", "Topic": None, "level": 2.0, "prompt": None},
]


def as_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (list(ROWS[0]), [7, "Loops;Cafés, bars", 1.5, "a; b"], [8, None, 2]):
        book.active.append(row)
    book.active["A2"].number_format = "000"
    book.save(saved)
    return saved.getvalue()


def as_parquet():
    saved = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), saved)
    return saved.getvalue()


SAVED_FORMS = {
    "CSV": CSV,
    "BOM and CRLF": "\ufeff" + CSV.replace("\n", "\r\n"),
    "UTF-16": CSV.encode("utf-16"),
    "code page": CSV.encode("cp1252"),
    "gzip": gzip.compress(CSV.encode()),
    "pasted with its fence": f"```csv\n{CSV}```\n",
    "row given twice": CSV + "8,,2,\n",
    "row numbers": ',task_id,topic,level,prompt\n0,007,"Loops;Cafés, bars",1.5,a; b\n1,8,,2,\n',
    "semicolons": "Tasks;;;\n;;;\nTask ID; TOPIC ;Level;Prompt;\n"
    '007;"Loops;Cafés, bars";1,5;"a; b";\n;;\n8;;2\n',
    "JSON": json.dumps(ROWS, indent=1),
    "JSON Lines": "\n".join(map(json.dumps, ROWS)).replace('"8"', "8"),
    "workbook": as_workbook(),
    "Parquet": as_parquet(),
}


@pytest.mark.parametrize("content", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_every_saved_form_reads_alike(save, content):
    assert read_tasks(save("tasks", content)) == [
        Task("007", {"topic": ("Loops", "Cafés, bars"), "level": ("1.5",)}, {"prompt": "a; b"}),
        Task("8", {"level": ("2",)}, {}),
    ]


def test_one_long_or_multi_line_value_makes_a_column_text(save):
    first = {"task_id": "a", "hint": " x;\ny ", "story": "z" * 201, "inputs": [[1, 2]]}
    tasks = read_tasks(save("tasks", first, {"task_id": "b", "hint": "p;q", "story": "short"}))
    assert tasks == [
        Task("a", {}, {"hint": " x;\ny ", "story": "z" * 201, "inputs": "[[1, 2]]"}),
        Task("b", {}, {"hint": "p;q", "story": "short"}),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("task_id,topic\na,x\na,y\n", "line 3: task 'a' is already given, with other values, on line 2"),
        ('{"task_id": "a"}\n\n{"topic": "x"}\n', "line 3: it has values but no 'task_id'"),
        ("task_id,topic,Topic\na,x,y\n", "two columns are named 'topic'"),
        ("task_id,topic\na,x,y\n", "line 2: cell 3 has a value"),
        ("task_id,topic,level\na,x,1\nTotal,,1\n", "line 3 looks like a row of totals"),
        ("name,topic\na,x\n", "no column 'task_id'"),
        ('[{"name": "a"}]', "its keys are name"),
        ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_bad_tasks_are_named(save, content, message):
    with pytest.raises(InputError, match=message):
        read_tasks(save("tasks", content))


SHARED = {
    "problemID": "p-1",
    "includedTopics": ["Loops", "Arrays"],
    "parts": [{"type": "text", "content": "Sum it."}, {"type": "image path", "content": "a.png"}],
}
PARTS = [
    {"partsOfSolution": "class A {}", "CyclomaticComplexity": "1"},
    {"partsOfSolution": "C:\\books\\B.java", "CyclomaticComplexity": "2"},
]
WEB = {"sourceType": "Web Source", "WebSourceName": "Stack Overflow"}


@pytest.mark.parametrize(
    ("shape", "source"),
    [
        ({"sourceType": "Text Book", "cyclomaticComplexity": 3, "solution": PARTS[:1]}, "Text Book"),
        (
            WEB | {"WebSourceName": "W3Resource", "complexity": "3", "givenSolution": "class A {}"},
            "Text Book",
        ),
        ({"source": WEB, "givenSolutions": [{"solution": PARTS}, {"solution": []}]}, "Real World"),
    ],
)
def test_sceneval(save, shape, source):
    values = {"topic": ("Loops", "Arrays"), "source": (source,), "complexity": ("3",)}
    texts = {"description": "Sum it.", "canonical_solution": "class A {}"}
    assert read_tasks(save("ScenEval.json", [SHARED | shape])) == [Task("p-1", values, texts)]


def test_a_published_table_with_repeated_columns(shared_data):
    tasks = read_tasks(shared_data / "smell-study/TestCaseStats.csv", "TestCaseID")
    assert len(tasks) == 1000
    assert len({task.values["topic"] for task in tasks}) == 37
    assert {task.values["source"] for task in tasks} == {("Text Book",), ("Real World",)}
    assert "loc_given" in tasks[0].values
    assert "loc_generated" not in tasks[0].values


def test_labels_that_look_alike_are_one_scenario(tmp_path):
    (tmp_path / "tasks.csv").write_text("task_id,topic\na,Café book\nb,Cafe\u0301\xa0book\n", "utf-8")
    assert [task.values for task in read_tasks(tmp_path / "tasks.csv")] == [{"topic": ("Café book",)}] * 2
