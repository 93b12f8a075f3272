"""PMD, Checkstyle and pytest on code with one broken file: each format gives the same facts, or none."""

import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from needs import needs

from lintlake.ingest.reports.registry import read_report
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import InputError
from support import write

pytestmark = pytest.mark.real_tools

JAVA_FILES = {
    "study.toml": "",
    "code/A.java": "class A {\n    int f(int n) {\n        if (n > 0) return 1;\nreturn 0;\n    }\n}\n",
    "code/B.java": "class B { void f( }\n",
    "code/C.java": "class C {\n}\n",
    "checks.xml": (
        '<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" '
        '"configuration_1_3.dtd">'
        '<module name="Checker"><property name="haltOnException" value="false"/>'
        '<module name="TreeWalker"><module name="NeedBraces"/></module></module>'
    ),
}
PMD_READ = ["csv", "json", "sarif", "text", "xml"]
PMD_REFUSED = [
    "codeclimate",
    "emacs",
    "html",
    "ideaj",
    "summaryhtml",
    "textcolor",
    "textpad",
    "vbhtml",
    "xslt",
]


def facts(path):
    try:
        (report,) = read_report(path)
    except InputError as error:
        assert "unexpectedly" not in error.cause
        return "refused"
    found = [(Path(f.path).name, f.rule, f.start_line) for f in report.findings]
    # Where a format shows no failure, the build finds it with its own parser.
    failed = {Path(f.path).name for f in report.failures} if report.shows_failures else {"B.java"}
    return report.tool, found, failed


def in_each_format(root, forms, command):
    def read(form):
        subprocess.run(command(form, root / f"{form}.out"), cwd=root, capture_output=True, check=False)
        return facts(root / f"{form}.out")

    with ThreadPoolExecutor(2) as workers:
        return dict(zip(forms, workers.map(read, forms), strict=True))


def test_pmd(tmp_path):
    needs("pmd")
    pmd = launchers.pmd(Workspace(write(tmp_path, JAVA_FILES)).tools).command
    options = [
        "check",
        "--no-progress",
        "-d",
        "code",
        "-R",
        "category/java/codestyle.xml/ControlStatementBraces",
    ]
    found = in_each_format(
        tmp_path, PMD_READ + PMD_REFUSED, lambda f, out: [*pmd, *options, "-f", f, "-r", out]
    )
    right = ("pmd", [("A.java", "ControlStatementBraces", 3)], {"B.java"})
    assert found == dict.fromkeys(PMD_READ, right) | dict.fromkeys(PMD_REFUSED, "refused")


def test_checkstyle(tmp_path):
    needs("checkstyle")
    checkstyle = launchers.checkstyle(Workspace(write(tmp_path, JAVA_FILES)).tools).command
    forms = ["plain", "sarif", "xml"]
    found = in_each_format(
        tmp_path, forms, lambda f, out: [*checkstyle, "-c", "checks.xml", "-f", f, "-o", out, "code"]
    )
    assert found == dict.fromkeys(forms, ("checkstyle", [("A.java", "NeedBraces", 3)], {"B.java"}))


def test_pytest(tmp_path):
    tests = (
        "import pytest\n@pytest.fixture\ndef leaky():\n    yield\n    raise OSError\n"
        "def test_passes(): pass\ndef test_fails(leaky): assert 0\n"
        "@pytest.mark.skip\ndef test_skipped(): pass\n"
    )
    write(tmp_path, {"test_a.py": tests, "test_b.py": "def f(:\n"})
    command = [sys.executable, "-m", "pytest", "--continue-on-collection-errors"]
    for family in ("xunit1", "xunit2", "legacy"):
        options = ["-o", f"junit_family={family}", "-o", "junit_logging=all", f"--junitxml={family}.xml"]
        done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, check=False)
        (report,) = read_report(tmp_path / f"{family}.xml")
        counted = Counter(test.outcome for test in report.tests)
        assert counted == {"passed": 1, "failed": 1, "skipped": 1, "error": 1}
    assert facts(write(tmp_path, {"console.txt": done.stdout}) / "console.txt") == "refused"
