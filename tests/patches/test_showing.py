"""What the commands print about patches. tests/publishing has their figures and their report."""

import csv
import json

from support import lintlake


def answer(study, name, *parameters):
    given = [word for parameter in parameters for word in ("-p", parameter)]
    return json.loads(lintlake("query", study, name, "-f", "json", *given).stdout)


def test_the_headline_counts_no_missing_patch_as_submitted(patched_study):
    lines = lintlake("build", patched_study).stdout.splitlines()
    [row] = [line.split() for line in lines if line.startswith("agent ")]
    # Five of its patches have a verdict: one resolved, one not, one that does not apply and two empty.
    assert row[:11] == ["agent", "15", "12", "1", "(20.0%)", "10", "2", "9", "0.556", "0.000", "+0.556"]
    assert not any("(VS)" in line for line in lines)


def test_every_question_about_patches_has_rows_to_export(patched_study, tmp_path):
    names = [
        "summary",
        "rates",
        "roles",
        "rules",
        "scenarios",
        "head_to_head",
        "outcomes",
        "footprints",
        "findings",
    ]
    lintlake("export", patched_study, *(f"patch_{name}.sql" for name in names), "--out", tmp_path)
    for name in names:
        assert "\nagent," in (tmp_path / f"patch_{name}.csv").read_text().replace("o/r,", ""), name


def test_a_patchs_findings_are_those_in_source_unless_all_are_asked_for(patched_study):
    def files(*parameters):
        return [row["file"] for row in answer(patched_study, "patch_findings", "task=branch", *parameters)]

    assert files() == ["pkg/core.py"]
    assert files("role=all") == ["build/lib/core.py", "pkg/core.py", "try_it.py"]


def test_a_patch_has_an_outcome_and_no_fix_rate(patched_study):
    verdicts = {
        row["task_id"]: row["verdict"] for row in answer(patched_study, "repair_verdicts", "subject=agent")
    }
    assert (verdicts["branch"], verdicts["stale"]) == (
        "resolved, added findings",
        "unresolved, does not apply",
    )
    for name in ("repair_summary", "repair_fix_rates", "repair_funnel"):
        assert answer(patched_study, name) == []
    assert [row["measure"] for row in answer(patched_study, "repair_head_to_head")] == [
        "new_finding_rate"
    ] * 3


def test_diff_shows_what_changed_with_source_first_unless_it_is_to_be_whole(patched_study):
    shown = lintlake("diff", patched_study, "agent", "branch").stdout
    assert [line for line in shown.splitlines() if line.startswith("branch")] == [
        "branch: resolved, added findings",
        "branch (edited, source): 1 introduced, 1 persisting",
        "branch (added, generated): 1 introduced in build/lib/core.py (--whole shows it)",
        "branch (added, scratch): 1 introduced",
    ]
    assert "if n == None" in shown
    assert "DONE" not in shown
    assert lintlake("diff", patched_study, "agent", "branch", "--whole").stdout.count("DONE") == 3


def test_diff_says_why_a_patch_has_no_code_to_show(patched_study):
    said = {"stale": "git apply said: error", "missing": "no prediction", "docs": "no code to show: README"}
    for task, words in said.items():
        assert words in lintlake("diff", patched_study, "agent", task).stdout


def test_labels_show_the_code_of_a_patchs_findings_and_can_be_scored(patched_study, tmp_path):
    path = tmp_path / "sample.csv"
    lintlake("labels", "draw", patched_study, "--subject", "agent", "--out", path)
    items = list(csv.DictReader(path.open(encoding="utf-8-sig", newline="")))
    [item] = [item for item in items if item["rule"] == "E711"]
    assert "6>         if n == None:" in item["after_code"]
    assert "6:         return n" in item["before_code"]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(item))
        writer.writeheader()
        writer.writerows(item | {"label": "yes"} for item in items)
    [score] = json.loads(lintlake("labels", "score", patched_study, path, "-f", "json").stdout)
    assert (score["subject"], score["precision"]) == ("agent", 1)
