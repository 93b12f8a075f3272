"""The small studies in tests/cases/running, taken through the commands that a user would type."""

import pytest
from needs import needs

from support import CHECKOUT, copy_study, lintlake, rows, write

pytestmark = pytest.mark.real_tools


def ran(name, tmp_path, *tools):
    needs("bubblewrap", *tools)
    study = copy_study(CHECKOUT / "tests" / "cases" / "running" / name, tmp_path / name)
    lintlake("run", study)
    return study


def verdicts(study, key="subject"):
    return dict(rows(study, f"select {key}, is_correct from fct_solutions"))


def failures(study):
    return dict(rows(study, "select task_id, exception from fct_tests where outcome in ('failed', 'error')"))


def test_an_answer_has_its_prompts_helpers_and_a_false_claim_is_named(tmp_path):
    study = ran("prompt-helpers", tmp_path)
    assert set(rows(study, "select subject, is_correct, is_correct_by_tests from fct_solutions")) == {
        ("as-code", True, True),
        ("as-completion", True, True),
        ("as-response", True, True),
        ("claims-pass", True, False),
    }
    named = rows(study, "select subject from study_warnings where check_name = 'verdicts_disagree'")
    assert named == [("claims-pass",)]


def test_code_and_an_inline_test_share_one_namespace(tmp_path):
    assert set(verdicts(ran("one-namespace", tmp_path), "task_id").values()) == {True}


def test_no_failing_test_is_passed_over(tmp_path):
    study = ran("tests-not-run", tmp_path, "java", "junit")
    assert verdicts(study, "task_id") == dict.fromkeys(
        ["async", "check", "jmixed", "mainblock", "mixin"], False
    )


def test_an_answers_own_class_does_not_hide_the_studys_test(tmp_path):
    study = ran("test-class-shadowed", tmp_path, "java", "junit")
    assert verdicts(study) == {"goodown": True, "bad": False, "ownmain": False}


def test_a_skip_that_the_solution_raises_is_a_failure(tmp_path):
    study = ran("skipped-by-solution", tmp_path)
    assert verdicts(study, "task_id") == {"pyt": False, "unit": False}
    assert failures(study) == {"pyt": "SkippedBySolution", "unit": "SkippedBySolution"}


def test_limits_hold_for_the_whole_process_tree(tmp_path):
    study = ran("limits-per-process", tmp_path)
    assert verdicts(study, "task_id") == {"threads": False, "workers": False}
    assert failures(study)["workers"] == "MemoryLimit"


def test_a_repair_that_adds_errors_stopped_compiling_though_a_library_is_missing(tmp_path):
    study = ran("missing-dependency", tmp_path, "java", "sonarjava")
    assert sorted(rows(study, "select task_id, still_compiles, verdict from repair_verdicts")) == [
        ("bad-import", False, "stopped compiling"),
        ("garbage", False, "stopped compiling"),
    ]


def test_a_repair_is_compiled_without_being_asked_unless_the_study_has_its_own_word(tmp_path):
    needs("java", "sonarjava")
    settings = '[subjects.after]\nrepairs = "before"\n[analyze]\ntools = ["sonarqube"]'
    code = "class A {{ Missing field; int one() {{ {} }} }}"
    files = {
        "study.toml": settings,
        "subjects/before/code/t.java": code.format("return 1;"),
        "subjects/after/code/t.java": code.format(""),
    }
    lintlake("run", write(tmp_path / "bare", files))
    assert rows(tmp_path / "bare", "select verdict from repair_verdicts") == [("stopped compiling",)]
    files["subjects/before/metrics.csv"] = "task_id,compiled\nt,true\n"
    assert "javac" not in lintlake("run", write(tmp_path / "own", files), "--dry-run").stdout


def test_prompt_lines_do_not_depend_on_a_blank_line_or_the_field(tmp_path):
    study = ran("prompt-lines", tmp_path)
    scores = dict(
        rows(study, "select subject, vs from smell_rates where scope = 'reported' and scenario = 'all'")
    )
    # Every finding is on a line of the prompt.
    assert scores == dict.fromkeys(["chat-code", "chat-response", "reference", "same"], 0)
    assert rows(study, "select count(*) from fct_violations where subject = 'chat-code'") == [(4,)]
