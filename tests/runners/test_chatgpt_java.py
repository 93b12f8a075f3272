"""`lintlake analyze` on 2,033 real solutions, beside reports that the tools' own commands made."""

import csv
import json
import random
import subprocess
from collections import Counter

import pytest
from needs import needs

from lintlake.ingest.reports.registry import read_report
from lintlake.runners.tools import launchers
from lintlake.runners.tools.toolbox import Toolbox
from support import CHECKOUT, lintlake, rows, write

pytestmark = pytest.mark.real_tools

RULES = CHECKOUT / "runners" / "analysers" / "rulesets"


@pytest.fixture(scope="module")
def given(shared_data):
    return shared_data / "chatgpt-java" / "subjects" / "chatgpt"


@pytest.fixture(scope="module")
def study(given, tmp_path_factory):
    needs("pmd", "checkstyle")
    samples = {"subjects/chatgpt/samples.jsonl": (given / "samples.jsonl").read_bytes()}
    root = write(tmp_path_factory.mktemp("chatgpt"), samples)
    lintlake("analyze", root, "--tool", "pmd", "--tool", "checkstyle", "--jobs", 2)
    lintlake("build", root)
    return root


def task_of(path):
    return path.split("/")[-2]


def test_the_same_five_solutions_fail(study, given):
    [report] = read_report(given / "reports" / "pmd.xml.gz")
    failed = sorted({task_of(failure.path) for failure in report.failures})
    assert len(failed) == 5
    others = rows(study, "select tool, task_id, status from fct_analyses where status != 'analysed'")
    records = map(json.loads, (given / "samples.jsonl").read_bytes().splitlines())
    expected = {record["task_id"]: "not_run" for record in records if not record["code"]}
    expected |= dict.fromkeys(failed, "failed")
    assert set(others) == {(tool, *entry) for tool in ("pmd", "checkstyle") for entry in expected.items()}


def test_pmd_finds_what_the_datas_own_report_holds(study, given):
    seed = (CHECKOUT / "dbt_project" / "seeds" / "smell_taxonomy.csv").read_text("utf-8").splitlines()
    taxonomy = {row["rule"] for row in csv.DictReader(seed) if row["tool"] == "pmd"}
    [report] = read_report(given / "reports" / "pmd.xml.gz")
    theirs = Counter(
        (task_of(one.path), one.rule, one.start_line, one.start_column)
        for one in report.findings
        if one.rule in taxonomy
    )
    ours = rows(
        study, "select task_id, rule, start_line, start_column from fct_violations where tool = 'pmd'"
    )
    assert Counter(ours) == theirs and theirs.total() > 5000


@pytest.mark.parametrize("tool", ["pmd", "checkstyle"])
def test_a_solution_gets_the_same_findings_batched_as_alone(study, given, tool, tmp_path):
    command = getattr(launchers, tool)(Toolbox()).command
    options = {
        "pmd": [
            "check",
            "--no-fail-on-violation",
            "-R",
            RULES / "pmd.xml",
            "-f",
            "xml",
            "-r",
            "out.xml",
            "-d",
        ],
        "checkstyle": ["-c", RULES / "checkstyle.xml", "-f", "xml", "-o", "out.xml"],
    }[tool]
    for record in map(
        json.loads, random.Random(0).sample((given / "samples.jsonl").read_bytes().splitlines(), 5)
    ):
        write(tmp_path, {record["file"]: record["code"]})
        subprocess.run([*command, *options, record["file"]], cwd=tmp_path, check=True, capture_output=True)
        [alone] = read_report(tmp_path / "out.xml")
        sql = "select rule, start_line, start_column from fct_violations where tool = ? and task_id = ?"
        batched = Counter(rows(study, sql, tool, record["task_id"]))
        assert batched == Counter((f.rule, f.start_line, f.start_column) for f in alone.findings) != Counter()
