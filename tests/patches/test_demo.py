"""The demo of patches, its audit and its notes. The right values were worked out from its tasks.toml."""

import json
import subprocess
import sys
from zipfile import ZipFile

import pytest

from support import CHECKOUT, copy_study, lintlake, rows, write

SHIPPED = CHECKOUT / "examples" / "demo"


def warnings(study):
    found = rows(study, "select check_name, subject, string_agg(seen, ' ') from study_warnings group by all")
    return {(check, subject): seen for check, subject, seen in found}


def notes(study):
    return rows(study, "select subject, message from study_notes order by all")


def test_it_has_intervals_and_every_kind_of_patch(patch_demo):
    sql = """select subject, n_tasks, round(introduced * n_tasks), is_clear from patch_rates
             where dimension = 'all' and role = 'source' and scope = 'reported' and subject != baseline"""
    assert sorted(rows(patch_demo, sql)) == [
        ("agent-a", 15, 1, False),
        ("agent-b", 15, 15, True),
        ("agent-c", 11, 1, False),
    ]
    sql = "select count(distinct status), count(distinct outcome) from fct_patches"
    assert rows(patch_demo, sql) == [(5, 7)]


def test_the_audit_names_the_odd_patches_and_nothing_else(patch_demo):
    found = warnings(patch_demo)
    assert found.pop(("apply_disagrees", "agent-c")).endswith(": at-the-limit.")
    assert found.pop(("patches_left_out", "agent-c")).endswith("source files: tax.")
    assert "newest brings 11 of the 12" in found.pop(("dominant_patch", "agent-c"))
    assert '"scratch" hold 11 of the 12' in found.pop(("dominant_role", "agent-c"))
    assert list(found) == [("unclassified_rules", None)]


def test_the_notes_name_what_has_no_findings_to_count(patch_demo):
    assert notes(patch_demo) == [
        (
            "agent-c",
            "patches: 1 empty (no-prices), 1 missing (free-delivery), 1 not applying (take-too-many)",
        ),
        ("agent-c", "the changes in 1 file, as the patch broke it: stockroom/prices.py (tax)"),
    ]


def test_the_funnel_ends_at_the_headline(patch_demo):
    sql = "select step, n_solutions, n_findings from study_funnel where subject = ? order by step_number"
    assert rows(patch_demo, sql, "agent-c") == [
        ("read", 15, 12),
        ("subject kept", 15, 12),
        ("has a patch", 13, 12),
        ("applied", 12, 12),
        ("rules kept", 12, 12),
        ("in source files", 12, 1),
        ("analysed", 11, 1),
        ("paired with the baseline", 11, 1),
    ]
    assert not rows(patch_demo, sql, "base")


def test_the_audit_of_runs_that_are_incomplete_or_disputed(patch_demo, tmp_path):
    study = copy_study(patch_demo, tmp_path / "study")
    given = (study / "subjects/agent-c/predictions.jsonl").read_text().splitlines()
    by_task = {record["instance_id"]: record for record in map(json.loads, given)}
    files = {
        "subjects/agent-a/again.json": '{"resolved_ids": [], "unresolved_ids": ["tax"]}',
        "subjects/late/preds.jsonl": [{"instance_id": "tax", "model_patch": "new"}, by_task["newest"]],
        "subjects/tested/preds.jsonl": [by_task["take-too-many"]],
        "subjects/tested/results.json": '{"resolved_ids": [], "unresolved_ids": ["take-too-many"]}',
        "subjects/unlisted/preds.jsonl": [by_task["take-too-many"]],
        "subjects/unlisted/results.json": '{"resolved": []}',
    }
    lintlake("build", write(study, files))
    found = warnings(study)
    assert "disagree on tax" in found["results_disagree", "agent-a"]
    assert "no prediction for 13 of 15 tasks" in found["missing_patches", "late"]
    assert "has not tried to apply: tax." in found["unanalysed_patches", "late"]
    assert "did not read: newest." in found["unanalysed_patches", "late"]
    assert found["apply_disagrees", "tested"].endswith("`does_not_apply`: take-too-many.")
    assert [check for check, subject in found if subject == "unlisted"] == ["missing_patches"]


def test_neither_demo_is_written_over_the_other(tmp_path):
    write(tmp_path, {".lintlake/demo": ""})
    assert "already" in lintlake("demo", "--patches", tmp_path, status=1).stderr


def shipped_files(folder):
    """Without what names Ruff's version, so that only a change in its findings asks for a new demo."""
    plain = (path for path in (folder / "patches").rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in plain}
    with ZipFile(folder / "patches.zip") as archive:
        for name in archive.namelist():
            files[name] = archive.read(name)
            if name.endswith(".json"):
                files[name] = json.loads(files[name]) | dict.fromkeys(["version", "rules", "configuration"])
    return files


@pytest.mark.real_tools
def test_what_is_shipped_is_what_git_and_ruff_give(tmp_path):
    subprocess.run([sys.executable, "-m", "examples.remake_patch_demo", tmp_path], cwd=CHECKOUT, check=True)
    assert shipped_files(tmp_path) == shipped_files(SHIPPED), "Run `python -m examples.remake_patch_demo`."
