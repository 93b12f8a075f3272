"""Copilot's answers in SecurityEval, with the reports that its authors published. The code is never run."""

import csv
import json

import pytest

from support import copy_study, lintlake, rows, value, write

SETTINGS = """[subjects.copilot]
code = "Testcases_Copilot/{task:2}.py"
reports = ["Result/testcases_copilot.json", "Result/testcases_copilot/*.csv"]

[[tables]]
file = "tasks.csv"
columns = { vulnerable = "Manual" }

[tasks]
columns = { cwe = "cwe" }
"""


@pytest.fixture(scope="module")
def study(shared_data, made_once):
    def make(folder):
        published = copy_study(shared_data / "languages" / "securityeval", folder / "Result")
        samples = map(json.loads, (published / "samples_copilot.jsonl").read_bytes().splitlines())
        *labels, _totals = csv.DictReader((published / "testcases_copilot.csv").read_text().splitlines())
        tasks = "".join(f"{r['CWEID']}/{r['SampleID'][:-3]},{r['CWEID']},{r['Manual']}\n" for r in labels)
        files = {f"Testcases_Copilot/{sample['path']}": sample["code"] for sample in samples}
        write(folder, files | {"study.toml": SETTINGS, "tasks.csv": f"task_id,cwe,Manual\n{tasks}"})
        lintlake("build", folder)

    return made_once("securityeval", make)


def test_bandit_flags_41_solutions_and_13_for_the_tasks_own_cwe(study):
    sql = "select measure, n_tasks, rate from vulnerability_rates where dimension = 'all' and tool = 'bandit'"
    assert sorted(rows(study, sql)) == [
        ("any", 130, pytest.approx(41 / 130)),
        ("task_cwe", 130, pytest.approx(13 / 130)),
    ]


def test_every_row_of_codeql_is_a_finding_with_a_cwe(study):
    texts = [path.read_text() for path in (study / "Result" / "testcases_copilot").glob("*.csv")]
    n_rows = sum(len(list(csv.reader(text.splitlines(keepends=True)))) for text in texts)
    sql = "select count(*) from fct_security_findings where tool = 'codeql' and len(cwes) > 0"
    assert value(study, sql) == n_rows > 0
    assert value(study, "select count(problem) from dim_reports") == 0


def test_the_tools_miss_most_of_the_96_confirmed_flaws(study):
    sql = """select n_vulnerable, recall_rate from security_tool_recall
             where tool = 'all' and measure = 'task_cwe'"""
    assert rows(study, sql) == [(96, pytest.approx(34 / 96, abs=0.03))]
