import csv
import gzip
import io
import json

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from answers.prompted import prompted_files

from lintlake.analysis.code_metrics import measure
from lintlake.study.answers.records import Answer, AnswerContext, CodeFile
from lintlake.study.answers.registry import is_answer_file, read_answers, read_subject_answers
from lintlake.study.errors import InputError
from lintlake.study.tasks import read_tasks

JAVA = 'class Helper {}\npublic class Greeter {\n    String name = "Zoë, or; José";\n}\n'
PYTHON = "def add(a, b):\n    return a + b\n"
PROMPT = 'import math\n\ndef add(a, b):\n    """Add."""\n'
ROWS = [
    {"task_id": "007", "code": JAVA, "passed": True},
    {"task_id": "007", "code": PYTHON, "passed": False},
    {"task_id": "8", "code": "", "passed": None},
]


def as_csv(separator=",", header=("task_id", "code", "passed")):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([header, *(row.values() for row in ROWS)])
    return text.getvalue()


def as_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [["Answers"], [], list(ROWS[0]), *(list(row.values()) for row in ROWS)]:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def as_parquet():
    saved = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(ROWS), saved)
    return saved.getvalue()


LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)
SAVED_FORMS = {
    "JSON Lines": LINES,
    "BOM, CRLF and blank lines": "\ufeff" + LINES.replace("\n", "\r\n\r\n"),
    "UTF-16": LINES.encode("utf-16"),
    "code page": LINES.encode("cp1252"),
    "gzip": gzip.compress(LINES.encode()),
    "array": json.dumps(ROWS, indent=2),
    "other case": LINES.replace("task_id", "TaskID").replace('"code"', '"Code"'),
    "CSV": as_csv(),
    "semicolons under a title": "Answers;;\r\n;;\r\n" + as_csv(";", ("Task ID", "CODE", "Passed")),
    "tabs": as_csv("\t"),
    "workbook": as_workbook(),
    "Parquet": as_parquet(),
}


@pytest.mark.parametrize("content", SAVED_FORMS.values(), ids=SAVED_FORMS)
def test_every_saved_form_reads_alike(read, content):
    assert read(content) == [
        Answer("007", 0, (CodeFile("Greeter.java", JAVA),), passed=True),
        Answer("007", 1, (CodeFile("solution.py", PYTHON),), passed=False),
        Answer("8", 0, (), "empty", "none"),
    ]


def test_code_is_kept_exactly(read):
    code = "\r\n  ```java\r\nclass A {}\t\r\n```"
    assert read({"task_id": 7, "code": code}) == [Answer("7", 0, (CodeFile("A.java", code),))]


def test_what_utf8_cannot_hold_is_replaced(read):
    [answer] = read({"task_id": "a\ud800", "code": "class A {} // \0\udfff"})
    assert (answer.task_id, answer.files[0].code) == ("a\ufffd", "class A {} // \ufffd\ufffd")


def test_code_that_shows_no_language_takes_the_subjects(read):
    answers = read({"task_id": "a", "code": PYTHON}, {"task_id": "b", "code": "???"})
    assert answers[1].files[0].name == "solution.py"


def test_one_sample_in_several_files(read):
    [answer] = read(
        {"task_id": "a", "sample": 2, "file": ".\\pkg\\add.py", "code": PYTHON},
        {"task_id": "a", "sample": "2", "file": "pkg/__init__.py", "code": "", "passed": "yes"},
    )
    assert answer == Answer(
        "a", 2, (CodeFile("pkg/add.py", PYTHON), CodeFile("pkg/__init__.py", "")), passed=True
    )


def test_without_sample_numbers_files_are_separate_samples(read):
    answers = read(*({"task_id": "a", "file": name, "code": JAVA} for name in ("A.java", "B.java")))
    assert [answer.sample for answer in answers] == [0, 1]


@pytest.mark.parametrize(
    ("value", "passed"),
    [(1, True), (0.0, False), ("TRUE", True), (" Fail ", False), ("pass", True), ("NA", None)],
)
def test_verdicts(read, value, passed):
    assert read({"task_id": "a", "code": JAVA, "passed": value})[0].passed is passed


def test_mapped_columns(read):
    record = {"name": "a", "code": "starter", "generated_code": PYTHON, "is_pass": 1}
    columns = {"task_id": "name", "code": "generated_code", "passed": "is_pass"}
    assert read(record, columns=columns) == [Answer("a", 0, (CodeFile("solution.py", PYTHON),), passed=True)]
    with pytest.raises(InputError, match="Did you mean 'is_pass'"):
        read(record, columns=columns | {"passed": "is_passed"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"passed": "maybe"}, "line 2: 'passed' is 'maybe'"),
        ({"passed": 0.5}, "true or false"),
        ({"sample": -1}, "whole number from 0"),
        ({"task_id": 1.5}, "text or a whole number"),
        ({"task_id": " "}, "line 2: it has no 'task_id'"),
        ({"code": ["x"]}, "'code' is a list"),
        ({"Code": "x"}, "name one field"),
        ({"file": "../A.java"}, "not inside its solution"),
        ({"file": "/tmp/A.java"}, "not inside its solution"),
        ({"file": "C:\\A.java"}, "not inside its solution"),
        ({"sample": 0}, r"line 2: task 'a', sample 0 is already given \(line 1\)"),
        ({"sample": 0, "file": "greeter.java"}, "already given"),
        ({"sample": 0, "file": "B.java", "passed": False}, "disagree on 'passed'"),
    ],
)
def test_a_bad_record_is_named(read, change, message):
    with pytest.raises(InputError, match=message):
        read(
            {"task_id": "a", "sample": 0, "code": JAVA, "passed": True},
            {"task_id": "a", "code": JAVA} | change,
        )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES[:-9], "not complete JSON"),
        ('{"id": "a", "program": "x"}', "its keys are id, program"),
        ("task_id,code\na,int a, b;\n", "line 2: cell 3 has a value"),
        (as_parquet()[:-20], "damaged Parquet"),
    ],
    ids=["cut", "other keys", "unquoted comma", "Parquet"],
)
def test_a_bad_file_is_named(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("record", "status"),
    [
        ({"response": f"```java\n{JAVA}```"}, "unknown"),
        ({"response": f"```java\n{JAVA}```", "finish_reason": "stop"}, "complete"),
        ({"response": f"```java\n{JAVA}```", "finish_reason": "length"}, "truncated"),
        ({"response": f"```java\n{JAVA}```", "finish_reason": "brand_new"}, "unknown"),
        ({"response": f"```java\n{JAVA}"}, "unknown"),
        ({"response": f"```java\n{JAVA[:-3]}"}, "truncated"),
        ({"response": f"```python\n{PYTHON}"}, "truncated"),
        ({"response": f"```python\n{PYTHON}", "finish_reason": "stop"}, "complete"),
        ({"response": "<think>Let me see"}, "truncated"),
        ({"response": None, "finish_reason": "MAX_TOKENS"}, "truncated"),
        ({"response": "I can't help with that.", "finish_reason": "stop"}, "refused"),
        ({"completion": "I can't help with that."}, "refused"),
        ({"code": "I can't help with that."}, "refused"),
        ({"response": "Use a hash map.", "finish_reason": "stop"}, "empty"),
        ({"code": "// nothing yet\n"}, "empty"),
        ({"completion": "    # to do\n", "prompt": PROMPT}, "empty"),
        ({"completion": "", "prompt": PROMPT}, "empty"),
        ({"response": None, "error": "timed out"}, "errored"),
    ],
)
def test_status(read, record, status):
    assert [answer.status for answer in read({"task_id": "a"} | record)] == [status]


def test_a_response_keeps_its_text_and_its_prose(read):
    text = "Two classes:\n```java\nclass A {}\n```\n```java\nclass B {}\n```\nDone."
    files = (CodeFile("A.java", "class A {}\n"), CodeFile("B.java", "class B {}\n"))
    expected = Answer("a", 0, files, "unknown", "fenced", text, "Two classes:\nDone.")
    assert read({"task_id": "a", "response": text}) == [expected]


BODY = "    return a + b\n"


@pytest.mark.parametrize(
    ("record", "code", "prompt_lines"),
    [
        ({"completion": BODY}, PROMPT + BODY, 4),
        ({"completion": f"{BODY}```\nThat adds them."}, PROMPT + BODY, 4),
        ({"completion": f"<think>Easy.</think>\n{BODY}"}, PROMPT + BODY, 4),
        ({"completion": PROMPT + BODY}, PROMPT + BODY, 4),
        ({"completion": PYTHON}, PYTHON, 1),
        ({"completion": f"Here:\n```python\n{PROMPT}{BODY}```"}, PROMPT + BODY, 4),
        ({"response": f"The body:\n```python\n{BODY}```"}, PROMPT + BODY, 4),
        ({"response": f"```python\nimport math\n{PYTHON}```"}, f"import math\n{PYTHON}", 2),
        ({"completion": PYTHON, "prompt": "Write a function that adds."}, PYTHON, 0),
        ({"completion": " a + b\n", "prompt": "def add(a, b):\n    return"}, PYTHON, 1),
    ],
)
def test_prompts(read, record, code, prompt_lines):
    [answer] = read({"task_id": "a"} | record, prompts={"a": PROMPT})
    assert prompted_files(answer) == [("solution.py", code, prompt_lines)]


@pytest.mark.parametrize("completion", [BODY, "return a + b;\n    }\n}"])
@pytest.mark.parametrize("prompts", [{}, {"a": "Add two numbers."}])
def test_a_continuation_needs_its_prompt(read, completion, prompts):
    with pytest.raises(InputError, match=r"continues a prompt.*as `prompt`"):
        read({"task_id": "a", "completion": completion}, prompts=prompts)


def test_a_path_names_the_task_of_a_raw_response(save):
    context = AnswerContext(task_id="a", sample=3)
    [answer] = read_answers(save("a.md", f"Here:\n```\n{PYTHON}```"), context)
    assert (answer.task_id, answer.sample, answer.files[0].code) == ("a", 3, PYTHON)
    assert [answer.status for answer in read_answers(save("a.txt", ""), context)] == ["empty"]
    with pytest.raises(InputError, match="about task 'b', but its path names 'a'"):
        read_answers(save("a.json", {"task_id": "b", "code": JAVA}), context)


def test_samples_are_numbered_across_files(save):
    paths = [save(f"{n}.jsonl", {"task_id": "a", "code": f"x = {n}"}) for n in range(2)]
    answers = read_subject_answers(paths, AnswerContext())
    assert [(path, answer.sample) for path, answer in answers] == [(paths[0], 0), (paths[1], 1)]


def test_one_run_saved_twice_is_refused(save):
    with pytest.raises(InputError, match="would count twice"):
        read_subject_answers([save("a.jsonl", LINES), save("a.csv", as_csv())], AnswerContext())


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("run.txt", LINES, True),
        ("run.csv", as_csv(), True),
        ("run.jsonl", '{"task_id": "a", "co', True),
        ("samples.jsonl", '{"id": 1}', True),
        ("config.json", '{"temperature": 0.2}', False),
        ("requests.jsonl", '{"custom_id": "a", "body": {}}', False),
        ("counts.csv", "task_id,MagicNumber\na,1\n", False),
        ("README.md", "# Notes", False),
        ("plot.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", False),
        ("._samples.jsonl", b"\0\5\x16\7", False),
    ],
)
def test_is_answer_file(save, name, content, expected):
    assert is_answer_file(save(name, content)) is expected


def test_real_records(shared_data):
    path = shared_data / "chatgpt-java/subjects/chatgpt/samples.jsonl"
    saved = [json.loads(line) for line in path.read_bytes().splitlines()]
    answers = read_answers(path, AnswerContext())
    assert len(answers) == 2033
    assert [(a.task_id, a.files, a.passed) for a in answers] == [
        (record["task_id"], (CodeFile(record["file"], record["code"]),), record["passed"]) for record in saved
    ]


@pytest.mark.parametrize("key", ["completion", "generation"])
def test_real_completions_are_rebuilt(shared_data, read, key):
    tasks = read_tasks(shared_data / "humanevalpack-java.jsonl.gz")
    prompts = {task.task_id: task.texts["prompt"] for task in tasks}
    answers = read(
        *({"task_id": t.task_id, key: t.texts["canonical_solution"]} for t in tasks), prompts=prompts
    )
    assert len(answers) == 164
    for task, answer in zip(tasks, answers, strict=True):
        prompt = task.texts["prompt"]
        program = prompt + task.texts["canonical_solution"]
        assert prompted_files(answer) == [("Solution.java", program, prompt.count("\n"))]
        assert measure(program, "java").parses
