"""Studies with little in them still build, and say that they know nothing."""

from support import JAVA, checkstyle_xml, lintlake, pmd_xml, rows, value, write

CONSOLE = "JUnit version 4.13.2\n{dots}\nTime: 0.01\n\nOK ({n} tests)\n"


def test_an_empty_study(tmp_path):
    assert "the study has no subjects" in lintlake("build", tmp_path, "--strict").stdout
    assert value(tmp_path, "select count(*) from smell_rates") == 0


def test_subjects_that_share_no_tool_have_no_rate(tmp_path):
    found = {"t/Solution.java": [("MagicNumber", 2, 1)]}
    write(
        tmp_path,
        {
            **{f"subjects/{name}/code/t/Solution.java": JAVA for name in ("reference", "a", "b")},
            "subjects/reference/reports/pmd.xml": pmd_xml(found),
            "subjects/a/reports/checkstyle.xml": checkstyle_xml(found),
            "subjects/b/reports/t/first.txt": CONSOLE.format(dots="..", n=2),
            "subjects/b/reports/t/second.txt": CONSOLE.format(dots="...", n=3),
        },
    )
    lintlake("build", tmp_path)
    assert rows(
        tmp_path,
        """select subject, n_tasks, n_excluded, vs, increase_rate from smell_rates
           where dimension = 'all' and scope = 'reported' order by subject""",
    ) == [("a", 0, 1, None, None), ("b", 0, 1, None, None), ("reference", 1, 0, 1, None)]
    assert value(tmp_path, "select n_tests_passed from fct_solutions where subject = 'b'") == 5
