"""Console output is clean only where nothing in it says otherwise, and is read within any CI log."""

import pytest

from lintlake.study.errors import LintlakeError
from lintlake.warehouse.build import ingest_study
from support import CHECKOUT, copy_study, rows, write

CASES = CHECKOUT / "tests" / "cases" / "reports"
FLAKE8 = "t1/a.py:1:8: F401 'os' imported but unused\n"
PYLINT = "************* Module a\nt1/a.py:1:0: W0611: Unused import os (unused-import)\n"
SCORE = "\n-----\nYour code has been rated at 5.00/10\n"
PMD = "t1/A.java:3:\tShortVariable:\tx\n"
MAVEN_PMD = "[WARNING] PMD Failure: p.A:3 Rule:ShortVariable Priority:3 Too short.\n"
AUDIT = "Starting audit...\n[ERROR] A.java:2:5: Magic. [MagicNumber]\nAudit done.\n"
TRACE = (
    'Traceback (most recent call last):\n  File "/v/site-packages/{}/run.py", line 9, in main\nOSError: x\n'
)
STAMP = "2031-01-02T03:04:05.6789012Z "
PREFIXES = {
    "github": STAMP,
    "gh": f"lint (3.12)\tRun the linters\t{STAMP}",
    "jenkins": "[2031-01-02T03:04:05.678Z] ",
    "jenkins-raw": "\x1b[8mha:////4Pb+AAAA=\x1b[0m",
    "gitlab": f"{STAMP}01O \x1b[0K",
    "teamcity": "[03:04:05]W:\t [Step 1/2] ",
    "logging": "2031-01-02 03:04:05,678 - INFO - ",
    "docker": "#8 0.512 ",
    "compose": "lint-1  | ",
}


def step(command, output, status=0):
    failed = f"##[error]Process completed with exit code {status}.\n" if status else ""
    return f"##[group]Run {command}\n{command}\nshell: /usr/bin/bash -e {{0}}\n##[endgroup]\n{output}{failed}"


@pytest.mark.parametrize("server", PREFIXES)
def test_a_servers_prefix_changes_nothing(read, runs, server):
    names = ["pmd.txt", "checkstyle.txt", "javac.txt", "flake8.txt", "pylint.txt", "pmd.xml", "pylint.json"]
    for path in [*(runs / name for name in names), *runs.glob("ruff-*")]:
        lines = path.read_text("utf-8").splitlines()
        logged, plain = read("".join(f"{PREFIXES[server]}{line}\n" for line in lines)), read(path)
        assert (logged.tool, logged.findings, logged.failures) == (plain.tool, plain.findings, plain.failures)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SCORE, "score at line 3"),
        (PYLINT + SCORE + SCORE, "score at line 8"),
        (PYLINT + "************* Module b\nb|2|unused\n" + SCORE, "messages after line 3"),
        (PYLINT + "|warning    |2      |NC  |NC  |\n", "total at line 3"),
        (step("pylint .", PYLINT + SCORE, 20), "convention message"),
        (FLAKE8 + "2\n", "counted 2 at line 2"),
        (FLAKE8 + "1     E501 line too long\n", "counted 1 at line 2"),
        (FLAKE8 + "Found 2 errors.\n", "line 2"),
        (PMD + "[INFO] Found 2 violations.\n", "counted 2 violations by line 2"),
        (PMD + "> 2 PMD rule violations were found. See the report\n", "counted 2"),
        (PMD + "[ERROR] 2 errors occurred while executing PMD.\n", "more errors at line 2"),
        (MAVEN_PMD + "[INFO] You have 1 PMD violation and 2 warnings. See pmd.xml\n", "counted 3"),
        (MAVEN_PMD + "[WARNING] PMD 7.7.0 has found 2 violations. See /t/pmd.xml\n", "counted 2"),
        (AUDIT + "[INFO] There are 2 errors reported by Checkstyle 9.3 with x ruleset.\n", "counted 2"),
        (AUDIT + "[WARNING] You have 2 Checkstyle violations.\n", "counted 2"),
        (AUDIT + "Checkstyle violations by severity: [warning:1, error:1]\n", "counted 2"),
        (AUDIT + "Checkstyle endet mit 2 Fehlern.\n", "counted 2"),
        (FLAKE8 + TRACE.format("other"), "line 2 ('Traceback"),
        (PYLINT + SCORE + TRACE.format("pylint"), "crashed"),
        (TRACE.format("pylint") + "[]\n", "crashed"),
        (PMD + 'Exception in thread "main" java.lang.OutOfMemoryError\n', "crashed"),
        (FLAKE8 + "run.sh: line 3:  812 Killed       flake8 .\n", "stopped"),
        (step("flake8", FLAKE8 + "##[error]The operation was canceled.\n"), "stopped"),
        (step("flake8", FLAKE8, 137), "stopped"),
        (f"{FLAKE8}exit code: 1\nexit code: 124\n", "line 3 ('exit code: 124') shows"),
        (step("ruff check", FLAKE8, 2), "abnormally"),
        ("Starting audit...\n[WARN] Bad name in Box\nAudit done.\n", "within Checkstyle's audit"),
        ("[WARNING] /w/A.java: Error while processing /w/A.java\n[INFO] BUILD SUCCESS\n", "line 1"),
        (step("ruff check", "All checks passed!\n", 1), "no finding can be read"),
        ("$ ruff check\nAll checks passed!\nCleaning up files\nERROR: Job failed: exit code 1\n", "line 4"),
        ("Starting audit...\nAudit done.\n##[error]Bash exited with code '3'.\n", "no finding can be read"),
        ("[]\nmake: *** [Makefile:2: lint] Error 1\n", "no finding can be read"),
        (FLAKE8 + "::error file=t2/b.py,line=1::Unused\n", "line 2 looks like a finding"),
    ],
)
def test_a_mark_that_disagrees_refuses_the_file(refusal, text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize(
    ("text", "records"),
    [
        (step("flake8 t1/a.py --count", FLAKE8 + "1\n", 1), {"flake8": 1}),
        (step("flake8 --count", "0\n"), {"flake8": 0}),
        (step("ruff check --output-format=github", f"##[error]{FLAKE8}", 1), {"ruff": 1}),
        ("##[error]t1/a.py(1,8): error F401: `os` imported but unused\n", {"ruff": 1}),
        (
            step("ruff check", FLAKE8 + "Found 1 error.\n") + step("flake8", FLAKE8 * 2),
            {"ruff": 1, "flake8": 2},
        ),
        (step("ruff check", "All checks passed!\n") + step("pytest", TRACE.format("x"), 1), {"ruff": 0}),
        ("All checks passed!\n" + TRACE.format("x") + "make: *** [all] Error 1\n", {"ruff": 0}),
        ("Fixed 1 error:\n- t1/a.py:\n  1 \u00d7 F401\nFound 1 error (1 fixed, 0 remaining).\n", {"ruff": 0}),
        (
            "warning: Invalid `# noqa` directive on t1/a.py:3: expected codes\nAll checks passed!\n",
            {"ruff": 0},
        ),
        ("t2/b.py:3: SyntaxWarning: invalid escape sequence\n  x = 1\n" + FLAKE8, {"flake8": 1}),
        (
            "[2026-01-02][03:04:05][ruff::diagnostics][DEBUG] Checking: a.py\nAll checks passed!\n",
            {"ruff": 0},
        ),
        (f"AST for t1/a.py\n{PYLINT}{SCORE}Checked 1 files/modules (t1/a.py), skipped 0\n", {"pylint": 1}),
        (f"Static analysis of Python file t1/a.py using flake8\n{FLAKE8}", {"flake8": 1}),
        (f"{FLAKE8}No issues found in t2/b.py\n", {"flake8": 1}),
        (f"ERROR: t1/a.py Imports are incorrectly sorted and/or formatted.\n{FLAKE8}", {"flake8": 1}),
        ("$ flake8 t1/a.py t2/b.py\n" + FLAKE8, {"flake8": 1}),
        ("python -m pylint t1/a.py t2/b.py\n" + PYLINT + SCORE, {"pylint": 1}),
        (f"Checking t2/b.py\n==> t3/c.py <==\nt4/d.py\nt1/a.py\n{FLAKE8}", {"flake8": 1}),
        (f"[1/2] File: t1/a.py\n{FLAKE8}Finished t1/a.py in 0.3s\nt2/b.py: OK\n", {"flake8": 1}),
        (f" t1/a.py | 2 +-\n M t1/a.py\n{FLAKE8}t1/a.py:3: in f\nFAILED t1/a.py::test - x\n", {"flake8": 1}),
        (f"[INFO] /w/A.java: Recompile with -Xlint:unchecked for details.\n{AUDIT}", {"checkstyle": 1}),
        ("- hook id: ruff-format\n- exit code: 1\n- hook id: ruff\nAll checks passed!\n", {"ruff": 0}),
        (step("pylint .", PYLINT + SCORE, 4), {"pylint": 1}),
        (MAVEN_PMD * 2 + "[INFO] You have 1 PMD violation. See pmd.xml\n", {"pmd": 1}),
        (MAVEN_PMD * 2 + "[INFO] You have 2 PMD violations. See pmd.xml\n", {"pmd": 2}),
        ((MAVEN_PMD + MAVEN_PMD.replace(":3 ", ":4 ", 1)) * 2, {"pmd": 2}),
        (TRACE.format("pylint") + "a.py:1:0: F0002: a.py: Fatal error (astroid-error)\n", {"pylint": 0}),
        (MAVEN_PMD + "[ERROR] Failed to execute goal x: You have 1 PMD violation. See pmd.xml\n", {"pmd": 1}),
        (AUDIT.replace("[ERROR] ", "Error: eckstyle] [ERROR] "), {"checkstyle": 1}),
    ],
)
def test_ordinary_noise_is_passed_over(read_all, text, records):
    reports = read_all(text)
    assert {report.tool: report.records for report in reports} == records
    assert not any(report.unread_lines or report.unusable or report.warnings for report in reports)


@pytest.mark.parametrize(
    "unread",
    [
        "Parsing t2/b.py gave a syntax problem\n",
        "Checking t2/b.py\nTimed out\n",
        "t2/b.py\n  F401 unused import\n",
        "t2/b.py\n  3:1  unused import\n",
        "t2/b.py",
    ],
)
def test_what_only_starts_like_progress_is_kept_as_unread(read, unread):
    assert read(FLAKE8 + unread).unread_lines == [f"line 2: {unread.splitlines()[0]}"]


def test_what_a_tool_says_on_stderr(read):
    skipped = read("warning: Failed to lint t2/b.py: Permission denied (os error 13)\nAll checks passed!\n")
    assert [failure.path for failure in skipped.failures] == ["t2/b.py"]
    maven = read(
        f"[WARNING] There are 1 PMD processing errors:\n[WARNING] /B.java: ParseException: x\n{MAVEN_PMD}"
    )
    assert [failure.path for failure in maven.failures] == ["/B.java"]
    assert "no files" in read("warning: No Python files found under the given path(s)\n[]").unusable


@pytest.mark.parametrize("text", [PYLINT, FLAKE8.replace("F401", "F401 [*]"), FLAKE8.rstrip()])
def test_a_missing_end_is_mentioned(read, text):
    assert "may be cut off" in read(text).warnings[0]


def test_only_an_unread_line_about_a_solution_refuses_a_report(tmp_path):
    def ingest(unread, **options):
        write(tmp_path, {"subjects/m/reports/flake8.txt": FLAKE8 + unread})
        ingest_study(tmp_path, tmp_path / "warehouse.duckdb", **options)
        return rows(tmp_path, "select status from raw.coverage")

    write(tmp_path, {"subjects/m/code/t1/a.py": "import os\n", "subjects/m/code/t2/b.py": "import os\n"})
    assert ingest("Using the settings of tools/setup.py\n") == [("analysed",)] * 2
    with pytest.raises(LintlakeError, match=r"flake8.txt: .*line 2: F401 in C:\\w\\t2\\b.py"):
        ingest("F401 in C:\\w\\t2\\b.py\n")
    assert ingest("F401 in t2/b.py\n", skip_bad=True) == [("not_run",)] * 2


def test_the_cases_that_are_studies(tmp_path):
    cases = {
        "actions": "actions-log-prefix/subjects/m",
        "github": "ruff-github-format/subjects/m",
        "maven": "maven-pmd-log/subjects/m",
        "msvs": "pylint-other-layouts/subjects/m",
    }
    for subject, folder in cases.items():
        copy_study(CASES / folder, tmp_path / "subjects" / subject)
    ingest_study(tmp_path, tmp_path / "warehouse.duckdb")
    assert rows(
        tmp_path,
        """select subject, tool, list(task_id order by task_id) from raw.findings
           join raw.reports using (report_id) join raw.location_links using (report_id, location_id)
           join raw.solutions using (solution_id) group by all order by all""",
    ) == [
        ("actions", "checkstyle", ["t1", "t2"]),
        ("github", "ruff", ["t1", "t1"]),
        ("maven", "checkstyle", ["t1", "t2"]),
        ("maven", "pmd", ["t1", "t2"]),
        ("msvs", "pylint", ["t1", "t1", "t1"]),
    ]


def test_the_cases_that_are_refused(refusal):
    assert "after line 1" in refusal(CASES / "pylint-other-layouts/subjects/old/reports/pylint-1x-x.txt")
    assert "totals for rules" in refusal(CASES / "rule-totals-as-matrix/subjects/m/reports/totals.csv")


def test_ruffs_loose_files(read):
    def facts(name):
        report = read(CASES / "ruff-files" / name)
        failed = {failure.path.rpartition("/")[2] for failure in report.failures}
        return report.tool, [finding.rule for finding in report.findings], failed

    for name in ("preview-concise.txt", "preview-full.txt", "preview.json", "preview.sarif"):
        assert facts(name) == ("ruff", ["F401", "E225", "E302", "N802", "E741", "E722", "E302"], {"bad.py"})
    assert facts("grouped.txt") == ("ruff", ["F401", "N802", "E741", "E722"], {"bad.py"})
    assert facts("codeless-rule.json") == ("ruff", ["unnecessary-reversed-call-around-sorted"], set())
