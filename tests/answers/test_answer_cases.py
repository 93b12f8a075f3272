"""The small studies in tests/cases/answers, built as the subjects of one study."""

import json
import tomllib
from textwrap import indent

import duckdb
import pytest

from support import CHECKOUT, copy_study, junit_xml, lintlake, rows, write

CASES = sorted((CHECKOUT / "tests" / "cases" / "answers").iterdir())
HALVE = "def halve(n):\n    return n // 2\n"
FORMULA = "n = int(input())\nprint(n * (n + 1) // 2)\n"


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    root, settings = tmp_path_factory.mktemp("cases"), ""
    for case in CASES:
        copy_study(case / "subjects" / "m", root / "subjects" / case.name)
        language = tomllib.loads((case / "study.toml").read_text())["language"]
        settings += f'[subjects.{case.name}]\nlanguage = "{language}"\n'
    odd = [
        {"task_id": "broken", "response": "```python\ndef halve(n:\n```"},
        {"task_id": "cut", "response": "```python\ndef halve(n:", "finish_reason": "length"},
        {"task_id": "strange", "response": HALVE, "finish_reason": "budget_spent"},
        {"task_id": "silent", "response": "", "finish_reason": "stop"},
    ]
    lintlake("build", write(root, {"study.toml": settings, "subjects/odd/samples.jsonl": odd}))
    return root


def code_lines(study, subject):
    query = "select task_id, code from raw.solutions natural join raw.solution_files where subject = ?"
    return {
        task: "".join(f"{line}\n" for line in code.split("\n") if line)
        for task, code in rows(study, query, subject)
    }


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (
            "prompt-opened-fence",
            {
                "prefill": HALVE,
                "java": "public class Halver {\n    static int halve(int n) { return n / 2; }\n}\n",
            },
        ),
        (
            "final-script-loses",
            {
                "draft_script": FORMULA,
                "draft_def_final_script": FORMULA,
                "draft_other_name": f"def main():\n{indent(FORMULA, '    ')}main()\n",
            },
        ),
        (
            "python-blocks-dropped",
            {
                "multi_step": "import math\nFACTOR = 2\ndef halve(n):\n    return math.floor(n / FACTOR)\n",
                "def_then_driver": f"{HALVE}n = int(input())\nprint(halve(n))\n",
            },
        ),
        ("reasoning-markers", dict.fromkeys(["harmony_plain", "harmony_tokens", "magistral"], HALVE)),
        ("responses-commentary", {"q1": HALVE, "q2": HALVE}),
        (
            "tags-in-code",
            {"eot": 'def halve(n):\n    """Half of n."""\n    return n // 2\n', "python_tag": HALVE},
        ),
    ],
)
def test_the_code_is_the_program_that_was_offered(study, case, expected):
    assert code_lines(study, case) == expected


def test_geminis_numbers_are_finish_reasons(study):
    query = "select task_id, answer_status from fct_solutions where subject = 'gemini-numeric-finish'"
    assert dict(rows(study, query)) == {"fr2": "truncated", "frMAX_TOKENS": "truncated", "fr3": "refused"}


@pytest.mark.parametrize("case", ["lm-eval-samples", "livecodebench-output", "bigcodebench-results"])
def test_a_harness_gives_two_solutions_of_which_the_first_passed(study, case):
    query = "select is_correct, parses from fct_solutions where subject = ? order by task_id, sample"
    assert rows(study, query, case) == [(True, True), (False, True)]


def test_the_audit_counts_choices_and_unparsed_answers(study):
    query = "select subject, seen from study_warnings where check_name = ?"
    [(subject, seen)] = rows(study, query, "extraction_choices")
    assert (subject, "3 of the 3 answers" in seen) == ("final-script-loses", True)
    [(subject, seen)] = rows(study, query, "unparsed_answers")
    assert (subject, "1 of the 3 answers of odd, in 1 task: broken." in seen) == ("odd", True)


def test_a_finish_reason_that_is_not_known_is_named(study):
    [(subject, message)] = rows(
        study, "select subject, message from study_notes where message like '%finish reason%'"
    )
    assert (subject, "'budget_spent'" in message, message.endswith(": strange")) == ("odd", True, True)


def test_code_writes_the_solutions_and_overwrites_nothing(study, tmp_path):
    command = ("code", study, "--out", tmp_path, "-s", "odd", "-s", "bigcodebench-results")
    assert "odd: 3 written, 1 without code" in lintlake(*command).stdout
    written = tmp_path / "bigcodebench-results" / "B%2F0" / "sample-0" / "solution.py"
    assert written.read_text() == HALVE
    lintlake(*command)
    written.write_text("mine = 1\n")
    assert "solution.py" in lintlake(*command, status=1).stderr
    assert written.read_text() == "mine = 1\n"
    assert "more solutions" in lintlake("code", study, "--out", study / "subjects" / "copy", status=1).stderr


def ruff_json(*task_ids):
    place = {"row": 1, "column": 1}
    found = {"code": "F401", "message": "unused", "location": place, "end_location": place, "noqa_row": 1}
    return json.dumps([found | {"filename": f"out/m/{task}/sample-0/solution.py"} for task in task_ids])


def test_reports_on_code_that_an_earlier_version_extracted_do_not_pass_for_todays(tmp_path):
    tasks = ["found", "clean", "same", "quiet"]
    files = {
        "subjects/m/samples.jsonl": [
            {"task_id": task, "response": f"```python\n{HALVE}```"} for task in tasks
        ],
        "subjects/m/reports/ruff.json": ruff_json("found", "same"),
        "subjects/m/reports/found/tests.xml": junit_xml({"one": None}),
        "subjects/m/reports/same/tests.xml": junit_xml({"one": None}),
    }
    lintlake("ingest", write(tmp_path, files))
    with duckdb.connect(tmp_path / "warehouse.duckdb") as connection:
        connection.execute(
            "update raw.solutions set content_hash = 'draft' where task_id in ('found', 'clean')"
        )
        connection.execute(
            "update raw.meta set value = 'earlier' where key in ('readers', 'inputs_but_code')"
        )
    lintlake("ingest", tmp_path)
    # It is remembered by later builds too.
    said = lintlake("build", write(tmp_path, {"tasks.csv": "task_id\n" + "\n".join(tasks)})).stdout
    assert "other code in the answer: clean, found." in " ".join(said.split())
    counts = "select task_id, n_violations from fct_analyses"
    assert dict(rows(tmp_path, counts)) == {"found": None, "clean": None, "same": 1, "quiet": 0}
    assert rows(tmp_path, "select task_id from fct_solutions where is_correct") == [("same",)]
    lintlake("build", write(tmp_path, {"subjects/m/reports/ruff.json": ruff_json("same")}))
    assert dict(rows(tmp_path, counts)) == {"found": 0, "clean": 0, "same": 1, "quiet": 0}
