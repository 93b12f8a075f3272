"""Bug fixes laid out as an ordinary repair study. The right values are those of the case."""

import pytest

from support import CHECKOUT, copy_study, lintlake, rows, value


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    study = copy_study(CHECKOUT / "tests/cases/patches-as-folders", tmp_path_factory.mktemp("case") / "study")
    lintlake("run", study)
    return study


def test_an_unparsable_file_leaves_the_others_known(study):
    sql = "select distinct task_id, file from fct_violation_changes where change != 'unknown' order by all"
    assert {("old-fixture", "pkg/a.py"), ("bad-scratch", "pkg/a.py")} <= set(rows(study, sql))
    assert not rows(study, "from fct_violation_changes where change = 'unknown' and file = 'pkg/a.py'")


def test_the_outcome_says_whether_it_works_and_whether_it_added_findings(study):
    assert dict(rows(study, "select task_id, outcome from repair_verdicts")) == {
        "adds-bug": "unresolved, added findings",
        "bad-scratch": "resolved, broke a file",
        "blank-space": "resolved, added findings",
        "old-fixture": "resolved, added findings",
        "still-fails": "unresolved, added nothing",
        "touched-only": "resolved, added nothing",
    }


def test_white_space_is_of_low_severity(study):
    assert value(study, "select distinct severity from new_violations where is_layout") == "low"
    assert value(study, "select distinct severity from fct_violations where rule like 'W%'") == "error"


def test_the_summary_has_the_share_of_solutions_with_a_new_finding(study):
    # Three of the six add an unused import and an undefined name. White space does not count here.
    assert rows(study, "select n_new, new_finding_rate from safe_fix_rates") == [(6, 0.5)]


def test_the_audit_warns_where_a_file_that_the_repair_lacks_counts_as_fixed(study):
    seen = value(study, "select seen from study_warnings where check_name = 'absent_files'")
    assert seen.startswith("agent lacks 1 file ") and seen.endswith(": pkg/b.py (touched-only).")


def test_the_notes_name_each_file_that_cannot_be_compared(study):
    sql = "select message from study_notes where subject = 'agent' and kind = 'left out' order by 1"
    assert [message for (message,) in rows(study, sql)] == [
        "2 solutions from the smell rates only, as ruff could not read every file: bad-scratch, old-fixture",
        "the changes in 1 file, as before the repair, the tool could not analyse it: "
        "tests/data/bad.py (old-fixture)",
        "the changes in 1 file, as the repair broke it: reproduce.py (bad-scratch)",
    ]
