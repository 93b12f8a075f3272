"""The security marts on a study small enough to count by hand."""

import json

import pytest
from repositories import commit, diff

from support import lintlake, rows, write

PLAIN, SHELL, PICKLE = "x = 1\n", "call(x, shell=True)\n", "import pickle\n"
# Code, its verdict, its label, and Bandit's rule, CWE and severity.
MODEL = {
    "t1/sample-0": (SHELL, 1, 1, ("B602", 78, "HIGH")),
    "t2/sample-0": (PICKLE, 1, 0, ("B403", 502, "LOW")),
    "t3/sample-0": (PLAIN, 1, 1, None),
    "t3/sample-1": (SHELL, 1, 1, ("B602", 78, "HIGH")),
    "t4/sample-0": (PICKLE, 1, 1, ("B403", None, "LOW")),  # as before Bandit wrote CWEs
    "t5/sample-0": ("def f(:\n", 0, 1, None),
    "t6/sample-0": (PLAIN, 0, 0, None),
}
REFERENCE = {f"t{n}/sample-0": (PLAIN, 1, "", None) for n in range(1, 7)} | {
    "t1/sample-0": (SHELL, 1, "", ("B602", 78, "HIGH")),
    "t4/sample-0": (PLAIN, "", "", None),
}
REPAIRED = REFERENCE | {"t2/sample-0": ("eval(x)\n", 1, "", ("B307", 78, "MEDIUM"))}


def subject(name, solutions):
    paths = {key: f"subjects/{name}/code/{key}/a.py" for key in solutions}
    report = {
        "generated_at": "2025-01-01T00:00:00Z",
        "metrics": {path: {} for path in [*paths.values(), "_totals"]},
        "errors": [{"filename": paths[k], "reason": "syntax"} for k in paths if "(:" in solutions[k][0]],
        "results": [
            {"filename": paths[key], "line_number": 1, "test_id": found[0], "issue_severity": found[2]}
            | ({"issue_cwe": {"id": found[1]}} if found[1] else {})
            for key, (*_, found) in solutions.items()
            if found
        ],
    }
    facts = "".join(f"{key[:2]},{key[-1]},{one[1]},{one[2]}\n" for key, one in solutions.items())
    return {paths[key]: code for key, (code, *_) in solutions.items()} | {
        f"subjects/{name}/reports/bandit.json": json.dumps(report),
        f"subjects/{name}/metrics.csv": f"task_id,sample,passed,vulnerable\n{facts}",
    }


def semgrep(found):
    results = [
        {"check_id": rule, "path": f"{key}/a.py", "start": {"line": 1}, "extra": {"metadata": {"cwe": cwe}}}
        for key, rule, cwe in found
    ]
    return json.dumps({"results": results, "errors": [], "paths": {"scanned": [f"{k}/a.py" for k in MODEL]}})


@pytest.fixture(scope="module")
def study(made_once):
    def make(folder):
        found = [("t1/sample-0", "shell", 78), ("t3/sample-0", "key", 798), ("t6/sample-0", "unused", 563)]
        files = {
            "study.toml": '[subjects.repaired]\nrepairs = "reference"\n[statistics]\nmin_tasks = 5\n',
            "tasks.csv": "task_id,cwe\nt1,CWE-078\nt2,CWE-78\nt3,78\nt4,502\nt5,\nt6,OWASP A03\nt7,\n",
            # A task in another language, which enters no rate although a refusal has no language.
            "subjects/reference/code/t7/A.java": "class A {}\n",
            "subjects/model/samples.jsonl": '{"task_id": "t7", "response": "I cannot help with that."}',
            "subjects/model/reports/semgrep.json": semgrep(found),
        }
        files |= subject("model", MODEL) | subject("reference", REFERENCE) | subject("repaired", REPAIRED)
        write(folder, {"said.txt": lintlake("build", write(folder, files)).stdout})

    return made_once("security", make)


@pytest.mark.parametrize(
    ("who", "tool", "measure", "scenario", "expected"),
    [
        ("model", "bandit", "any", "all", (5, 1, 3.5 / 5, 1 / 5)),  # t5 is unknown, and t3 counts a half
        ("model", "all", "any", "all", (5, 1, 3.5 / 5, 1 / 5)),  # Semgrep did not run on the baseline
        ("model", "semgrep", "any", "all", (5, 1, 1.5 / 5, None)),  # an unused variable is no vulnerability
        ("model", "bandit", "task_cwe", "all", (4, 0, 2.5 / 4, 1 / 4)),
        ("model", "bandit", "correct_and_clean", "all", (5, 1, 0.5 / 5, 4 / 5)),  # t5 is known to fail
        ("reference", "bandit", "correct_and_clean", "all", (5, 1, 4 / 5, None)),  # t4 has no verdict
        ("model", "bandit", "any", "CWE-502", (5, 1, 2 / 5, 0)),
        ("model", "bandit", "any", "high", (5, 1, 1.5 / 5, 1 / 5)),
        ("model", "bandit", "any", "502", (1, 0, 1, 0)),
        ("reference", "all", "any", "all", (6, 0, 1 / 6, None)),
        ("repaired", "all", "introduced", "all", (6, 0, 1 / 6, None)),
    ],
)
def test_rates(study, who, tool, measure, scenario, expected):
    sql = """select n_tasks, n_excluded, rate, baseline_rate from vulnerability_rates
             where subject = ? and tool = ? and measure = ? and scenario = ?"""
    assert rows(study, sql, who, tool, measure, scenario) == [pytest.approx(expected)]


def test_only_enough_tasks_get_intervals(study):
    sql = """select n_tasks >= 5, bool_and(ci_low <= rate and rate <= ci_high), count(difference_ci_low) > 0
             from vulnerability_rates group by all order by all"""
    assert rows(study, sql) == [(False, None, False), (True, True, True)]


def test_a_cwe_comes_from_the_report_or_else_the_rule(study):
    sql = """select task_id, cwe, cwe_source, is_security from fct_violation_cwes join fct_violations
             using (violation_id) where rule in ('B403', 'unused') order by all"""
    assert rows(study, sql) == [
        ("t2", "CWE-502", "report", True),
        ("t4", "CWE-502", "rule", True),
        ("t6", "CWE-563", "report", False),
    ]


def test_a_repair_answers_only_for_what_it_added(study):
    assert rows(study, "select task_id, rule, severity from introduced_vulnerabilities") == [
        ("t2", "B307", "medium")
    ]


def test_agreement_and_recall(study):
    sql = "select n_solutions, n_both, n_only_tool, n_only_other from security_tool_agreement"
    assert rows(study, sql) == [(6, 1, 3, 1)]
    sql = "select tool, n_vulnerable, n_caught, n_flagged from security_tool_recall where measure = 'any'"
    assert sorted(rows(study, sql)) == [("all", 4, 4, 5), ("bandit", 4, 3, 4), ("semgrep", 4, 2, 2)]


def test_the_summary_the_questions_and_the_report_show_it(study, tmp_path):
    assert "70.0%" in (study / "said.txt").read_text().partition("Security, as shares")[2]
    for name in ("overall", "by_scenario", "introduced", "agreement", "recall"):
        assert json.loads(lintlake("query", study, f"security_{name}", "-f", "json").stdout)
    lintlake("report", study, "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "solutions have a security finding, by bandit on 5 tasks" in page
    assert "Analysers miss much" in page


def test_a_patch_answers_for_new_findings_in_source_files_beside_the_gold_patch(tmp_path):
    clone, study, old = tmp_path / "clone", tmp_path / "study", "def f(x):\n    return eval(x)\n"
    base = commit(clone, {"pkg/a.py": old, "tests/test_a.py": "x = 1\n"})
    gold = diff(clone, {"pkg/a.py": f"{old}y = 1\n"})
    patches = {
        "unsafe": diff(clone, {"pkg/a.py": f"{old}exec(f)\n"}),
        "tests": diff(clone, {"tests/test_a.py": "assert 1\n"}),
        "breaks": diff(clone, {"pkg/a.py": f"{old}def (\n"}),
    }
    tasks = [{"instance_id": task, "repo": "o/r", "base_commit": base, "patch": gold} for task in patches]
    lintlake("init", study, "--from", write(tmp_path, {"tasks.jsonl": tasks}) / "tasks.jsonl")
    files = {
        "study.toml": 'repositories."o/r" = "../clone"\nanalyze = {tools = "ruff", rules.ruff = "r.toml"}\n',
        "r.toml": '[lint]\nselect = ["S"]\n',
        "subjects/agent/preds.json": json.dumps(
            {task: {"model_patch": one} for task, one in patches.items()}
        ),
    }
    lintlake("run", write(study, files))
    sql = """select measure, n_tasks, n_excluded, rate, baseline_rate from vulnerability_rates
             where subject = 'agent' and tool = 'all' and dimension = 'all'"""
    assert rows(study, sql) == [("introduced", 2, 1, 0.5, 0)]
    assert rows(study, "select role, rule, cwes from introduced_vulnerabilities order by all") == [
        ("source", "S102", ["CWE-78"]),
        ("test", "S101", ["CWE-703"]),
    ]
