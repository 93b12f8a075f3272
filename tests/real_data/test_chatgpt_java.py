"""2,033 real solutions, from their raw PMD and Checkstyle reports."""

import pytest

from support import copy_study, lintlake, rows, value

BLANK = "1802-maximum-value-at-a-given-index-in-a-bounded-array"


@pytest.fixture(scope="module")
def study(shared_data, tmp_path_factory):
    folder = copy_study(shared_data / "chatgpt-java", tmp_path_factory.mktemp("chatgpt") / "study")
    lintlake("build", folder)
    return folder


def test_both_tools_fail_on_the_same_five(study):
    assert rows(study, "select tool, status, count(*) from fct_analyses group by all order by all") == [
        ("checkstyle", "analysed", 2028),
        ("checkstyle", "failed", 5),
        ("pmd", "analysed", 2028),
        ("pmd", "failed", 5),
    ]
    assert value(study, "select count(distinct task_id) from fct_analyses where status = 'failed'") == 5


def test_sun_and_google_reports_are_merged(study):
    counts = rows(
        study,
        """select tool, count(*) from fct_violations join fct_analyses using (solution_id, tool)
           where status = 'analysed' group by tool""",
    )
    assert dict(counts) == {"pmd": 32501, "checkstyle": 82865}


def test_violations_per_solution(study):
    assert rows(
        study,
        """select scenario, smell, n_tasks, round(vs, 4) from smell_rates
           where scope = 'classified' or (scope = 'level' and dimension = 'all') order by all""",
    ) == [
        ("all", "all", 2028, 32.2426),
        ("all", "design", 2028, 2.9211),
        ("all", "implementation", 2028, 29.3215),
        ("correct", "all", 1403, 28.8489),
        ("incorrect", "all", 625, 39.8608),
    ]


def test_the_blank_file_is_named_and_can_be_left_out(study, tmp_path):
    assert BLANK in value(study, "select message from study_notes where message like '%blank file%'")
    strict = copy_study(study, tmp_path / "study")
    (strict / "study.toml").write_text("[exclude]\nblank_files = true\n")
    lintlake("build", strict)
    assert rows(strict, "select distinct status from fct_analyses where task_id = ?", BLANK) == [("not_run",)]
    # Its one finding is outside the taxonomy, so only the divisor changes.
    assert rows(
        strict, "select n_tasks, vs from smell_rates where dimension = 'all' and scope = 'classified'"
    ) == [(2027, pytest.approx(32.2426 * 2028 / 2027, abs=1e-4))]
