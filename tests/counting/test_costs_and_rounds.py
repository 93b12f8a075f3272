"""One study with attributes, fields, prices and a chain of repairs. Each figure is worked out by hand."""

import pytest

from support import JAVA, checkstyle_xml, lintlake, pmd_xml, rows, write

SECRET = "sk-" + "made0up" * 4
SETTINGS = """
[subjects.draft]
attributes = { temperature = "0.20", top_p = 0.5, model = "big" }
[subjects.once]
repairs = "draft"
[subjects.twice]
repairs = "once"
enabled_rules = { pmd = ["SimplifiedTernary", "NotInTheTaxonomy"] }
[prices]
big = { input = 2, output = 10 }
once = { input = 1, output = 1.0 }
"""
# By subject and task: the lines with a finding of SimplifiedTernary, the verdict, and tokens in and out.
ROUNDS = {
    "draft": {"a": ([2, 3, 4], True, 1000, 100), "b": ([2], False, 2000, 200), "c": ([2], True, None, None)},
    "once": {"a": ([2], True, 500, 500), "b": ([2, 5], True, 500, 500), "c": ([], True, 500, 500)},
    "twice": {"a": ([], True, 1, 1), "b": ([5], True, 1, 1), "c": (None, False, 1, 1)},
}
DRAFT = {"model": "big-2025-01-01", "temperature": 0.2, "top_p": 0.9, "duration": 1.5, "note": "nan"}
UNKEPT = {"api_key": "k", "extra": {"said": f"use {SECRET}"}, "logprobs": [-0.1] * 500}


@pytest.fixture(scope="module")
def study(made_once):
    def make(root):
        files = {"study.toml": SETTINGS}
        for subject, tasks in ROUNDS.items():
            files[f"subjects/{subject}/samples.jsonl"] = [
                {
                    "task_id": task,
                    "passed": passed,
                    "input_tokens": given,
                    "output_tokens": written,
                    "code": JAVA,
                }
                | (DRAFT | UNKEPT if subject == "draft" else {})
                for task, (_, passed, given, written) in tasks.items()
            ]
            found = {
                f"{task}/Solution.java": [("SimplifiedTernary", line, 9) for line in lines]
                for task, (lines, *_) in tasks.items()
                if lines is not None
            }
            found["a/Solution.java"].append(("NotInTheTaxonomy", 7, 9))
            if subject == "draft":  # a rule and a tool that not every round has
                found["a/Solution.java"].append(("EmptyCatchBlock", 8, 9))
                files["subjects/draft/reports/cs.xml"] = checkstyle_xml(
                    {f"{task}/Solution.java": [("MagicNumber", 2, 1)] for task in tasks}
                )
            broken = ["c/Solution.java"] if subject == "twice" else []
            files[f"subjects/{subject}/reports/pmd.xml"] = pmd_xml(found, broken)
        choices = [{"index": n, "message": {"content": JAVA}, "finish_reason": "stop"} for n in range(2)]
        files["subjects/mixed/samples.jsonl"] = [
            {
                "task_id": task,
                "temperature": heat,
                "response": {"model": "x", "choices": choices, "cost": 0.5},
            }
            for task, heat in (("a", 0.2), ("b", 0.8))
        ]
        lintlake("build", write(root, files))

    return made_once("costs-and-rounds", make)


def test_study_toml_wins_and_the_audit_names_what_it_overruled(study):
    assert rows(study, "from subject_attributes where subject != 'once' order by all") == [
        ("draft", "model", "big", "study.toml"),
        ("draft", "temperature", "0.2", "study.toml"),
        ("draft", "top_p", "0.5", "study.toml"),
        ("mixed", "model", "x", "records"),
    ]
    checks = "'attributes_disagree', 'mixed_settings'"
    assert rows(study, f"select seen from study_warnings where check_name in ({checks}) order by 1") == [
        ("The top_p of draft is 0.5 in study.toml, but 0.9 in its records.",),
        ("mixed: its records mix values of temperature: 0.2 (2), 0.8 (2).",),
    ]


def test_a_field_is_kept_or_named(study):
    kept = "select field, number from fct_solution_fields where subject = 'draft' and task_id = 'a'"
    assert dict(rows(study, kept)) == {"temperature": 0.2, "top_p": 0.9, "duration": 1.5, "note": None}
    notes = rows(study, "select message from study_notes where message like 'fields not kept%' order by 1")
    assert [note.rpartition(": ")[2] for (note,) in notes] == ["logprobs (3)", "api_key (3), extra.said (3)"]
    assert SECRET.encode() not in (study / "warehouse.duckdb").read_bytes()


def test_unknown_cost_is_null_and_partial_cost_says_so(study):
    columns = (
        "n_costed, cost_per_solution, cost_per_correct_solution, total_cost, cost_with_original, why_unknown"
    )
    costs = {subject: own for subject, *own in rows(study, f"select subject, {columns} from subject_costs")}
    # draft: 0.003 for a, which is correct, and 0.006 for b. once: 0.001 each.
    assert costs["draft"] == pytest.approx([2, 0.0045, 0.009, None, 0.0045, "some lack tokens"])
    assert costs["once"] == pytest.approx([3, 0.001, 0.001, 0.003, 0.0055, None])
    assert costs["twice"] == [0, None, None, None, None, "no price"]
    assert costs["mixed"] == [4, 0.25, None, 1.0, 0.25, None]


def test_every_round_has_the_same_solutions_tools_and_rules(study):
    columns = "round, subject, n_tasks, n_excluded, vs, reported_vs, n_fixed, n_introduced, pass_rate, tools"
    # Task c is broken in round 2, so it leaves every round's VS, but counts as failing.
    assert rows(study, f"select {columns} from repair_trajectories order by chain, round") == [
        (0, "draft", 2, 1, 2.0, 2.5, None, None, pytest.approx(2 / 3), "pmd"),
        (1, "once", 2, 1, 1.5, 2.0, 2, 1, 1.0, "pmd"),
        (2, "twice", 2, 1, 0.5, 1.0, 2, 0, pytest.approx(2 / 3), "pmd"),
    ]


def test_the_report_has_the_attributes_the_costs_and_the_rounds(study, tmp_path):
    lintlake("report", study, "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    for words in ("Round by round to twice", "twice, round by round", "Cost beside quality", "top_p"):
        assert words in page
