"""Small Java studies that an earlier release got wrong, with the real SonarJava."""

import pytest
from needs import needs
from running import snapshot

from support import CHECKOUT, copy_study, lintlake, rows, write

pytestmark = pytest.mark.real_tools

MISPLACED = 'This file "Cart.java" should be located in "shop/cart" directory, not in ".".'


def case(name, tmp_path):
    needs("sorald", "sonarjava")
    return copy_study(CHECKOUT / "tests" / "cases" / "running" / name, tmp_path / name)


def test_a_class_in_a_package_is_analysed_and_its_findings_keep_their_messages(tmp_path):
    study = case("java-package", tmp_path)
    lintlake("run", study)
    assert rows(study, "select task_id, status from fct_analyses") == [("Cart", "analysed")]
    messages = dict(rows(study, "select rule, message from fct_violations"))
    assert all(messages.values())
    assert messages["S1598"] == MISPLACED
    assert messages["S2039"] == 'Explicitly declare the visibility for "size".'


def test_the_report_that_the_earlier_release_corrupted_is_made_again(tmp_path):
    study = case("java-package", tmp_path)
    lintlake("analyze", study)
    whole = snapshot(study)
    [report] = study.glob("subjects/original/reports/lintlake-sonarqube-*[0-9].json")
    # It cut the scratch folder out of the JSON's text, together with the backslash of the closing quote.
    report.write_text(report.read_text().replace(r"not in \".\".", r'not in \"".'))
    assert snapshot(study) != whole
    assert ": 1 done\n" in lintlake("analyze", study).stdout
    assert snapshot(study) == whole


def test_a_look_alike_in_another_file_is_a_fix_and_a_new_finding(tmp_path):
    study = case("look-alike-in-another-file", tmp_path)
    lintlake("run", study)
    assert rows(study, "select task_id, rule, change from fct_violation_changes order by all") == [
        ("comment", "S125", "fixed"),
        ("comment", "S125", "introduced"),
        ("edited-line", "S116", "persisting"),
        ("edited-line", "S119", "persisting"),
    ]


def test_a_mistyped_rule_of_the_analysis_is_refused_before_the_repair(tmp_path):
    study = case("java-package", tmp_path)
    settings = """
        analyze.rules.sonarqube = ["S1118", "S11188"]
        subjects.sorald = { repairs = "original", repair_with.tool = "sorald" }
    """
    before = snapshot(write(study, {"study.toml": settings}))
    said = lintlake("run", study, status=1).stderr
    assert "study.toml: analyze.rules.sonarqube names 'S11188'" in said and "Did you mean" in said
    assert snapshot(study) == before
