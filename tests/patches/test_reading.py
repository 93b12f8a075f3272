"""Predictions and results as harnesses and agents write them."""

import json

import pytest

from lintlake.runners.workspace import Workspace
from lintlake.study.errors import LintlakeError
from support import lintlake, write

TASK = "org__repo-7"
RECORD = {"instance_id": TASK, "model_name_or_path": "m", "model_patch": "D"}
TASKS = {"tasks.csv": f"task_id,repo,base_commit\n{TASK},org/repo,abc1234\n"}


def patch_of(tmp_path, files):
    workspace = Workspace(
        write(tmp_path, TASKS | {f"subjects/a/{name}": text for name, text in files.items()})
    )
    [patch] = workspace.patches
    assert not workspace.study.with_role("report", "loose", "samples", "code")
    return patch


@pytest.mark.parametrize(
    "files",
    [
        {"all_preds.jsonl": [RECORD | {"model_patch": "earlier"}, RECORD]},
        {"predictions.json": json.dumps([RECORD])},
        {"preds.json": json.dumps({TASK: RECORD}), f"{TASK}/{TASK}.traj.json": "{}"},
        {
            f"{TASK}/{TASK}.pred": json.dumps(RECORD),
            f"{TASK}/{TASK}.patch": "D\n",
            f"{TASK}/{TASK}.traj": "{",
        },
        {"output.jsonl": [{"instance_id": TASK, "test_result": {"git_patch": "D"}}]},
        {
            "output.jsonl": [{"instance_id": TASK, "test_result": {"git_patch": "raw"}}],
            "swebench.jsonl": [RECORD],
        },
        {"preds.jsonl": [{"org": "org", "repo": "repo", "number": 7, "fix_patch": "D"}]},
        {f"code/{TASK}.patch": "D"},
        {f"reports/{TASK}/patch.diff": "D", f"reports/{TASK}/test_output.txt": "log"},
    ],
)
def test_predictions(tmp_path, files):
    assert patch_of(tmp_path, files).diff == b"D"


@pytest.mark.parametrize(
    ("name", "results", "published"),
    [
        ("run.json", {"resolved_ids": ["org/repo:pr-7"], "unresolved_ids": []}, "resolved"),
        ("run.json", {"resolved_ids": [], "unresolved_ids": [], "error_ids": [TASK]}, "error"),
        ("run.json", {"resolved_ids": [], "unresolved_ids": [], "submitted_ids": [TASK]}, None),
        ("run.json", {"resolved": [], "applied": [TASK], "test_errored": [TASK]}, "error"),
        ("run.json", {"resolved": [], "with_logs": [TASK], "no_apply": [TASK]}, "does_not_apply"),
        ("results/results.json", {"resolved": [], "no_logs": []}, "not_resolved"),
        (f"reports/{TASK}/report.json", {TASK: {"resolved": False, "patch_exists": True}}, "unresolved"),
        (f"logs/{TASK}/report.json", {TASK: {"resolved": False, "infra_failure": True}}, "error"),
    ],
)
def test_results(tmp_path, name, results, published):
    assert patch_of(tmp_path, {"preds.jsonl": [RECORD], name: json.dumps(results)}).published == published


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"preds.jsonl": [RECORD], "results.json": '{"resolved": [\n"a",\n]}'}, "results.json.*line 3"),
        ({"one.jsonl": [RECORD], "two.jsonl": [RECORD | {"model_patch": "E"}]}, "another patch in"),
        ({"preds.jsonl": [RECORD], "code/t/solution.py": "x = 1\n"}, "also has patches"),
    ],
)
def test_what_cannot_be_read_is_refused(tmp_path, files, said):
    with pytest.raises(LintlakeError, match=said):
        patch_of(tmp_path, files)


def test_predictions_without_tasks_say_how_to_get_them(tmp_path):
    write(tmp_path, {"subjects/a/all_preds.jsonl": [RECORD]})
    assert "lintlake init" in lintlake("ingest", tmp_path, status=1).stderr


def test_a_record_with_code_is_no_patch(tmp_path):
    record = {"task_id": TASK, "commit": "abc1234", "code": "x = 1\n"}
    assert not Workspace(write(tmp_path, TASKS | {"subjects/a/samples.jsonl": [record]})).patches


def test_init_takes_multi_swe_bench(tmp_path):
    gold = "--- a/A.java\n+++ b/A.java\n"
    instance = {"org": "org", "repo": "repo", "number": 7, "base": {"sha": "abc1234"}, "fix_patch": gold}
    lintlake("init", tmp_path / "s", "--from", write(tmp_path, {"i.jsonl": [instance]}) / "i.jsonl")
    workspace = Workspace(tmp_path / "s")
    [patch] = workspace.patches
    assert (patch.subject, patch.task_id, patch.base) == ("reference", TASK, ("org/repo", "abc1234"))
    assert (patch.diff, workspace.settings.analyze.tools) == (gold.encode(), ["pmd", "cpd", "checkstyle"])


def test_a_predictions_other_fields_are_kept(tmp_path):
    record = RECORD | {"cost": 0.5, "metadata": {"llm_config": {"temperature": 0, "api_key": "k"}}}
    assert {field.name: field.value for field in patch_of(tmp_path, {"p.jsonl": [record]}).other_fields} == {
        "cost": "0.5",
        "metadata.llm_config.temperature": "0",
        "metadata.llm_config.api_key": None,
    }
