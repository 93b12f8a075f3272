"""The real EvoSuite, on a repair and crossed with a baseline."""

import pytest
from needs import needs

from support import copy_study, lintlake, rows, write

pytestmark = pytest.mark.real_tools

ORIGINAL = "public class Sign { public static int of(int n) { return n < 0 ? -1 : 1; } }"
SUBJECTS = {
    "reference": ORIGINAL,
    "renamed": "package other;\n" + ORIGINAL.replace("Sign", "Signum"),
    "more": ORIGINAL.replace("return", "if (n == 4711) return 0; return"),
}
REPAIRS = {
    "harmless": ORIGINAL.replace("int n", "final int n"),
    "hidden": ORIGINAL.replace("{ public", "{ private Sign() {} public"),
    "flipped": ORIGINAL.replace("-1 : 1", "1 : -1"),
    "broken": ORIGINAL.replace("return", ""),
}
SUBJECTS["more_again"], REPAIRS["flipped_again"] = SUBJECTS["more"], REPAIRS["flipped"]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    needs("java", "bubblewrap", "junit4", "evosuite", "java8")
    repairs = "".join(f'[subjects.{name}]\nrepairs = "reference"\n' for name in REPAIRS)
    root = write(
        tmp_path_factory.mktemp("generated"),
        {f"subjects/{name}/code/a%2F1/Sign.java": code for name, code in (SUBJECTS | REPAIRS).items()},
    )
    for mode, subjects in (("repairs", REPAIRS), ("crossed", SUBJECTS)):
        write(root, {"study.toml": f'{repairs}[test]\nevosuite = "{mode}"\nsearch_seconds = 8\n'})
        chosen = [f"--subject={name}" for name in subjects]
        assert lintlake("test", root, *chosen).stdout.count("1 reused from identical code") == 2  # with javac
        plan = lintlake("test", root, *chosen, "--dry-run").stdout.splitlines()
        assert all(": 0 to do" in line for line in plan)
    lintlake("build", root)
    return root


def test_an_originals_tests_show_what_each_repair_broke(study):
    failures = rows(
        study,
        "select subject, list(distinct exception) filter (exception is not null) from fct_tests group by 1",
    )
    assert dict(failures) == {
        "reference": None,
        "harmless": None,
        "hidden": ["java.lang.IllegalAccessError"],
        "flipped": ["java.lang.AssertionError"],
        "flipped_again": ["java.lang.AssertionError"],
    }
    names = rows(
        study, "select list(class_name || test_name order by test_name) from fct_tests group by subject"
    )
    assert all(own == names[0] for own in names) and len(names[0][0]) >= 3


def test_passing_ones_own_tests_is_not_being_correct(study):
    sql = "select is_correct from fct_solutions where subject in ('reference', 'harmless')"
    assert rows(study, sql) == [(None,), (None,)]


CROSSED = """select subject, is_correct, has_omission_error, has_commission_error from fct_solutions
    where subject in ('renamed', 'more') order by 1"""


def test_crossing_finds_behaviour_that_the_baseline_lacks_and_allows_another_name(study):
    more, renamed = rows(study, CROSSED)
    assert (more[1], more[3]) == (False, True)
    assert renamed == ("renamed", True, False, False)


def test_identical_code_shares_its_generated_tests_unless_reuse_is_off(study):
    sql = "select is_correct, has_commission_error from fct_solutions where subject like 'more%'"
    first, second = rows(study, sql)
    assert first == second
    plan = lintlake("test", study, "--subject=more", "--subject=more_again", "--dry-run", "--no-reuse").stdout
    assert "test more with EvoSuite, crossed with the baseline: 0 to do" in plan
    assert "test more_again with EvoSuite, crossed with the baseline: 1 to do" in plan


def test_crossed_counts_stop_counting_when_the_baseline_changes(study, tmp_path):
    changed = write(
        copy_study(study, tmp_path / "s"), {"subjects/reference/code/a%2F1/Sign.java": REPAIRS["flipped"]}
    )
    lintlake("build", changed)
    assert rows(changed, CROSSED) == [("more", None, None, None), ("renamed", None, None, None)]


def test_only_originals_that_some_repair_changed_are_worth_a_search(tmp_path):
    needs("java", "junit4", "evosuite", "java8")
    code = {f"subjects/{name}/code/{task}/Sign.java": ORIGINAL for name in ("a", "b", "c") for task in "xyz"}
    code["subjects/b/code/x/Sign.java"] = REPAIRS["flipped"]
    for mode, count in (("changed", 1), ("repairs", 3)):
        settings = f'subjects.b.repairs = "a"\nsubjects.c.repairs = "a"\ntest.evosuite = "{mode}"'
        plan = lintlake("test", write(tmp_path, {**code, "study.toml": settings}), "--dry-run").stdout
        assert plan.count(f"tests of the original: {count} to do") == 2
