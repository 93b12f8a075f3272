"""The four questions and the verdicts, on a study whose right answers follow from how it was written."""

import pytest
from repairs.repair_study import CASES, FAILURES, study_files

from support import lintlake, rows, value, write


@pytest.fixture(scope="module")
def study(made_once):
    return made_once("repairs", lambda folder: lintlake("build", write(folder, study_files())))


def of(study, table, columns, where="true", subject="tool"):
    return rows(study, f"select {columns} from {table} where subject = ? and {where} order by all", subject)


def test_each_solution_gets_the_verdict_that_its_edit_deserves(study):
    assert dict(of(study, "repair_verdicts", "task_id, verdict")) == {
        **dict.fromkeys(["safe", "layout", "failed-before", "other-package"], "safe fix"),
        **dict.fromkeys(["never-compiled", "untested", "no-report"], "unverified fix"),
        **dict.fromkeys(["unparsable", "stale-report"], "stopped compiling"),
        **dict.fromkeys(["vanished", "causes", "suite", "console", "two-formats"], "broke tests"),
        **dict.fromkeys(["moved", "suppressed"], "fixed nothing"),
        "unchanged": "unchanged",
        "clean": "nothing to fix",
        "needless": "needless change",
        "adds": "added violations",
        "deletes": "deleted working code",
        "gutted": "gutted",
        "missing": "unknown",
    }


def test_the_funnel_loses_each_solution_once_and_keeps_unknowns_apart(study):
    assert of(study, "repair_funnel", "position, step, n_passed, n_failed, n_unknown") == [
        (0, "solutions", 23, 0, 0),
        (1, "had target", 21, 2, 0),
        (2, "changed", 19, 1, 1),
        (3, "fixed target", 16, 3, 1),
        (4, "still compiles", 14, 1, 2),
        (5, "still passes", 7, 5, 4),
        (6, "added nothing", 6, 1, 4),
        (7, "kept working code", 4, 2, 4),
    ]


def test_a_moved_finding_is_fixed_only_by_the_papers_method_and_a_wreck_by_neither(study):
    columns = "n_before, n_fixed, n_persisting, n_unknown, n_wrecked, n_suppressed, fix_rate, paper_fix_rate"
    expected = [(21, 17, 2, 2, 1, 1, 17 / 19, 18 / 19)]
    assert of(study, "fix_rates", columns, "scope = 'target'") == expected
    assert of(study, "fix_rates", columns, "scope = 'rule'") == expected


def test_the_safe_fix_rate_charges_for_wrecks_and_bounds_what_is_unverified(study):
    columns = "n_targets, fix_rate, safe_fix_rate, safe_fix_rate_at_most, n_gutted, n_needless_changes"
    assert of(study, "safe_fix_rates", columns) == [(20, 17 / 19, 4 / 20, 7 / 20, 1, 1)]
    [(low, high)] = of(study, "safe_fix_rates", "ci_low, ci_high")
    assert 0 <= low < 0.1 < 0.38 < high < 0.5


def test_without_tests_the_safe_fix_rate_and_the_pass_rate_are_unknown(study):
    assert of(study, "safe_fix_rates", "fix_rate, safe_fix_rate", subject="second") == [(1, None)]
    assert of(study, "repair_pass_rates", "pass_rate, n_vanished", subject="second") == [(None, 0)]


def test_a_second_repair_is_judged_against_the_first_and_not_by_excluded_rules(study):
    assert of(study, "fix_rates", "rule", "n_fixed > 0 and scope = 'rule'", "second") == [("MagicNumber",)]
    assert of(study, "new_violations", "rule", subject="second") == []


def test_new_violations_tell_layout_apart(study):
    assert of(study, "new_violations", "rule, issue_type, is_layout, n_introduced", "n_introduced > 0") == [
        ("Indentation", "smell", True, 1),
        ("MagicNumber", "smell", False, 1),
    ]
    columns = "fixed_rule, n_introduced, n_fixes"
    assert of(study, "fix_side_effects", columns, "new_rule = 'MagicNumber'") == [
        ("FinalLocalVariable", 1, 17)
    ]


def test_soralds_reports_gain_types_severities_and_its_own_claims(study):
    assert of(study, "new_violations", "rule, issue_type, severity", subject="sorald") == [
        ("S2164", "bug", "low")
    ]
    columns = "rule, is_target, sorald_position, n_fixed, n_claimed"
    assert of(study, "fix_rates", columns, "scope = 'rule'", "sorald") == [("S1481", True, 4, 1, 1)]


@pytest.mark.parametrize("subject", ["old-key", "new-key"])
def test_a_target_is_one_however_its_key_is_spelt(study, subject):
    assert of(study, "fix_rates", "n_before, n_fixed", "scope = 'target'", subject) == [(1, 1)]
    # S109 was fixed too, and stood nearer to the new finding.
    assert of(study, "fix_side_effects", "fixed_rule, new_rule", subject=subject) == [("S112", "S2164")]


@pytest.mark.parametrize("name", FAILURES)
def test_a_failure_has_its_cause(study, name):
    where = f"task_id = 'causes' and test_name = '{name}'"
    assert of(study, "fct_test_changes", "cause_group, cause", where) == [FAILURES[name][1:]]


def test_the_exception_that_is_no_longer_thrown_is_named(study):
    assert of(study, "fct_test_changes", "expected_exception", "expected_exception is not null") == [
        ("ArithmeticException",),
        ("IOException",),
        ("NullPointerException",),
        ("ValueError",),
    ]


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        (
            "vanished",
            [("new", None, 1), ("still_passes", None, 1), ("vanished", "missing from the report", 1)],
        ),
        ("no-report", [("vanished", "no test report", 2)]),
        ("stale-report", [("broken", "does not compile", 2)]),
        ("unparsable", [("broken", "does not compile", 2)]),
        ("suite", [("broken", "NoClassDefFoundError", 2)]),
        ("failed-before", [("mended", None, 1), ("still_fails", None, 1), ("still_passes", None, 1)]),
        (
            "console",
            [
                ("broken", "assertion", 1),
                ("mended", None, 1),
                ("still_fails", None, 1),
                ("still_passes", None, 2),
            ],
        ),
        ("two-formats", [("broken", "assertion", 1), ("still_passes", None, 1)]),
        ("other-package", [("still_passes", None, 2)]),
        ("missing", [("unknown", None, 2)]),
    ],
)
def test_tests_are_followed_across_the_repair(study, task, expected):
    assert (
        of(study, "fct_test_changes", "change, cause, count(*)", f"task_id = '{task}' group by all")
        == expected
    )


def test_the_pass_rate_counts_only_what_passed_before_and_no_vanished_test_as_a_pass(study):
    passing, broken, vanished = 11 * 2 + 1 + 1 + 2 + 1, len(FAILURES) + 3 * 2 + 1 + 1, 3
    n_tests = passing + broken + vanished
    columns = "n_tests, n_broken, n_vanished, n_unknown, pass_rate"
    assert of(study, "repair_pass_rates", columns) == [(n_tests, broken, vanished, 2, passing / n_tests)]
    assert of(study, "test_failure_causes", "sum(n_tests)") == [(broken + vanished,)]


def test_a_file_that_stopped_compiling_counts_once_and_one_that_never_did_not_at_all(study):
    assert of(study, "compile_failures", "error_kind, n_files, n_files_with_error") == [
        ("cannot find symbol", 1, 1),
        ("syntax error", 1, 1),
        ("variable not initialized", 0, 1),
    ]


def test_coverage_takes_each_classs_last_run(study):
    columns = "n_classes, n_solutions_unmeasured, round(mean_coverage, 9), goal_coverage, line_coverage"
    assert of(study, "test_coverage", columns, subject="original") == [(2, len(CASES) - 2, 0.7, 0.5, None)]


def test_ck_is_summed_per_file_except_for_the_depth_of_inheritance(study):
    found = of(
        study, "fct_file_metrics", "metric, before_value, after_value", "source = 'ck' and task_id = 'safe'"
    )
    assert found == [
        ("CBO", 3, 1),
        ("DIT", 3, 3),
        ("LCOM1", 11, 5),
        ("LOC", 12, 12),
        ("NOC", 1, 0),
        ("NPA", 1, 1),
        ("RFC", 9, 4),
        ("WMC", 5, 7),
    ]


def test_code_that_does_not_parse_has_no_metrics(study):
    assert of(study, "fct_file_metrics", "count(*) > 8, count(after_value)", "task_id = 'unparsable'") == [
        (True, 0)
    ]


def test_a_metric_that_did_not_move_says_so(study):
    assert of(study, "metric_shifts", "shift, p_value", "metric = 'DIT'") == [("nothing changed", None)]
    assert of(study, "metric_shifts", "shift", "metric = 'DIT'", "rival") == [("not measured",)]
    assert of(study, "metric_shifts", "n_files, n_unpaired, n_decreased", "metric = 'loc'") == [(21, 2, 2)]


def test_two_repairs_meet_on_what_both_were_judged_by(study):
    found = {
        row[0]: row[1:] for row in of(study, "repair_head_to_head", "measure, n_compared, rate, other_rate")
    }
    assert found["fix_rate"] == (18, 16 / 18, 1)
    # PMD ran on the rival alone, so its finding is not held against it. Two of its fixes are untested.
    assert found["safe_fix_rate"] == (19, 4 / 19, 17 / 19)
    where, columns = "measure = 'safe_fix_rate'", "difference_ci_low, difference_ci_high, p_value"
    [(low, high, p_value)] = of(study, "repair_head_to_head", columns, where)
    assert -1 <= low < -13 / 19 < high < 0
    assert p_value == pytest.approx(2 / 2**13)
    assert of(study, "repair_head_to_head", columns, where, "rival") == [
        pytest.approx((-high, -low, p_value))
    ]


def test_counts_and_passed_fields_give_what_they_can(study):
    columns = "n_before, n_fixed, n_unknown, n_from_counts, paper_fix_rate"
    assert of(study, "fix_rates", columns, "scope = 'all'", "recounted") == [(11, 6, 1, 10, None)]
    assert of(study, "fix_rates", "n_deleted", "scope = 'all'", "recounted") == [(None,)]
    assert of(study, "new_violations", "rule, n_introduced", subject="recounted") == [("NeedBraces", 2)]
    columns = "pass_rate, solution_pass_rate, n_solutions_mended, n_solutions_unknown"
    assert of(study, "repair_pass_rates", columns, subject="recounted") == [(None, 0.5, 1, 1)]
    assert of(study, "repair_verdicts", "task_id, added_nothing, is_safe_fix", subject="recounted") == [
        ("a", True, None),
        ("b", False, False),
        ("c", None, None),
        ("d", None, None),
    ]


def test_soralds_rules_are_eighteen_bugs_eleven_smells_and_a_vulnerability(study):
    query = "select issue_type, count(*) from staging.sorald_rules group by all order by all"
    assert rows(study, query) == [("bug", 18), ("smell", 11), ("vulnerability", 1)]
    order = value(study, "select list(rule order by position) from staging.sorald_rules")
    assert (order[0], order[6], order[-1]) == ("S1118", "S2184", "S2164")


def test_each_stage_of_a_chain_is_compared_with_the_baseline(study):
    query = """select subject, increase_rate from smell_rates
               where dimension = 'all' and smell = 'all' and scope = 'reported' and subject in (?, ?, ?)"""
    found = rows(study, query, "original", "tool", "second")
    assert dict(found) == {"original": -0.5, "tool": -0.5, "second": -1}


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("variable X not initialized in the default constructor", "variable not initialized"),
        ("cannot assign a value to static final variable X", "assignment to a final variable"),
        ("not a statement", "not a statement"),
        (
            "exception IOException is never thrown in body of corresponding try statement",
            "exception never thrown",
        ),
        ("illegal combination of modifiers: final and volatile", "illegal modifiers"),
        ("P() has private access in P", "no access"),
        ("';' expected", "syntax error"),
        ("シンボルを見つけられません", "cannot find symbol"),
        ("无法为最终变量X分配值", "assignment to a final variable"),
        ("code too large", None),
    ],
)
def test_javacs_messages_have_their_kinds(study, message, kind):
    query = """select arg_min(error_kind, position) from staging.compile_error_kinds
               where regexp_matches(?, pattern)"""
    assert value(study, query, message) == kind
