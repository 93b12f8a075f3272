"""`lintlake compare`, with the real Ruff."""

import json
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt
from needs import needs
from repositories import commit, git

from lintlake.cli.comparing.for_people import as_markdown, as_text
from lintlake.cli.comparing.judged_change import Finding, Gap, JudgedChange, Tool
from lintlake.cli.comparing.sarif_document import as_sarif
from lintlake.runners.patches.revisions import find_revisions
from lintlake.runners.records import read_back
from support import lintlake, write

UNTIDY = """def pair(first_long_argument_name, second_long_argument_name, third_long_argument_name = u'x'):
  '''Text.   '''
  if (first_long_argument_name == None): return 'a'
"""
BASE = {
    "pkg/core.py": "import os\nimport sys\n\nX = 1\n",
    "pkg/untidy.py": UNTIDY,
    "pkg/fragile.py": "A = 1\n",
    "pkg/quiet.py": "import re  # noqa: F401\n",
    "tests/fixture.py": "def broken(:\n",
    "ruff.toml": '[lint]\nignore = ["F401"]\n',
}


@pytest.fixture
def clone(tmp_path):
    commit(tmp_path / "clone", BASE)
    return tmp_path / "clone"


def places(findings):
    return [(one["file"], one["line"], one["rule"]) for one in findings]


def test_a_change_is_judged_file_by_file_and_its_own_settings_are_not_read(clone):
    changes = {
        "pkg/core.py": "import json\nimport sys\n\nX = 1\nprint(sys)\nY = X == None\n",
        "pkg/fragile.py": "A = (\n",
        "pkg/quiet.py": "import re\n",
        "pkg/huge.py": b"\0\1\2\xff" * 9,
        "tests/fixture.py": "def still_broken(:\n",
        "main.go": "package main\n",
        "vendor/lib.py": "import os\n",
    }
    commit(clone, changes)
    options = "--fail-on-new", "--format=json", "--exclude=vendor", "--ignore=D100"
    done = lintlake("compare", clone / "pkg", "HEAD~", "main", *options, status=1)
    result = json.loads(done.stdout)
    assert set(places(result["introduced"])) - {("pkg/core.py", 1, "F401")} == {
        ("pkg/core.py", 6, "E711"),
        ("pkg/quiet.py", 1, "F401"),
    }
    assert ("pkg/core.py", 2, "F401") in places(result["fixed"])
    assert {gap["file"]: gap["fails_gate"] for gap in result["not_compared"]} == {
        "main.go": False,
        "pkg/fragile.py": True,
        "pkg/huge.py": True,
        "tests/fixture.py": False,
    }
    assert "2 files broken, 2 files not compared" in done.stderr


@pytest.mark.real_tools
def test_reformatting_and_layout_pass_the_gate(clone, tmp_path):
    subprocess.run([sys.executable, "-m", "ruff", "format", "--no-cache", "pkg"], cwd=clone, check=True)
    commit(clone, {"pkg/fragile.py": "A = 2 \n"})
    write(tmp_path, {"rules.toml": '[lint]\nselect = ["E", "W", "F", "COM"]\n'})
    options = "--fail-on-new", "--rules=ruff=rules.toml"
    shown = lintlake("compare", "clone", "HEAD~", "HEAD", *options, cwd=tmp_path).stdout
    assert "ruff:COM812" in shown
    assert "2 introduced (2 of them layout only)" in shown


def test_a_change_without_code_gives_an_empty_log(clone):
    commit(clone, {"README": "text\n"})
    done = lintlake("compare", clone, "HEAD~", "HEAD", "--fail-on-new", "--format=sarif")
    [report] = read_back(done.stdout)
    assert (report.findings, report.failures, report.unusable) == ([], [], None)


def test_a_branch_of_a_url_is_fetched_again(clone, tmp_path, monkeypatch):
    monkeypatch.setattr("lintlake.runners.patches.repository.cache_folder", lambda: tmp_path / "cache")
    first = find_revisions(clone.as_uri(), "main", "main").head
    second = commit(clone, {"README": "text\n"})
    assert find_revisions(clone.as_uri(), "main~", "main")[1:] == (first, second)
    proposed = commit(clone, {"README": "more\n"})
    git(clone, "update-ref", "refs/pull/1/head", proposed)
    git(clone, "reset", "--quiet", "--hard", second)
    assert find_revisions(clone.as_uri(), "main", "refs/pull/1/head")[1:] == (second, proposed)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("nowhere", "a", "b"), "no such repository"),
        (("clone", "HEAD", "later"), "no commit 'later'"),
        (("clone", "HEAD", "HEAD", "--rules=ruff"), "TOOL=FILE"),
        (("clone", "HEAD", "HEAD", "--rules=ruff=lost.toml"), "lost.toml"),
        (("clone", "HEAD", "HEAD", "--tool=ck"), "no findings"),
    ],
)
def test_an_error_is_told_from_a_failed_gate(clone, arguments, said):
    done = lintlake("compare", *arguments, cwd=clone.parent, status=2)
    assert said in done.stderr
    assert not done.stdout


ODD_FILE, ODD_TEXT = "a b|#%é.py", "<b>@you</b> `x` \\| [a](b) {0}"


def odd_change(message):
    findings = [
        Finding(change, ODD_FILE, line, 3, "ruff", "F401", message, None, None, None, False)
        for line, change in enumerate(("introduced", "persisting", "fixed"), 1)
    ]
    gaps = [Gap("bad.py", "ruff", "ruff fails on both revisions", False)]
    return JudgedChange("a" * 40, "b" * 40, [Tool("ruff", "1.0", "char")], [], findings, gaps)


def test_sarif_has_baseline_states_and_reads_back():
    log = as_sarif(odd_change(ODD_TEXT))
    states = [result["baselineState"] for result in json.loads(log)["runs"][0]["results"]]
    assert states == ["new", "unchanged", "absent"]
    [report] = read_back(log)
    found = [(one.path, one.start_line, one.message) for one in report.findings if one.state == "open"]
    assert found == [(ODD_FILE, 1, ODD_TEXT), (ODD_FILE, 2, ODD_TEXT)]
    assert [failure.path for failure in report.failures] == ["bad.py"]


def test_text_from_the_repository_stays_text():
    change = odd_change(f"{ODD_TEXT}\x1b[2J\n# end")
    assert "\x1b" not in as_text(change, None)
    tokens = MarkdownIt().enable("table").parse(as_markdown(change, None))
    parts = [part for token in tokens for part in token.children or ()]
    assert {part.type for part in parts} == {"text", "code_inline"}
    assert rf"{ODD_TEXT}\x1b[2J\n# end" in [part.content for part in parts if part.type == "code_inline"]


@pytest.mark.real_tools
def test_a_module_declaration_and_an_empty_file_are_not_broken_java(clone):
    needs("pmd", "checkstyle")
    commit(clone, {"src/module-info.java": "module shop {\n}\n", "src/Empty.java": ""})
    done = lintlake("compare", clone, "HEAD~", "HEAD", "--tool=cpd", "--tool=checkstyle")
    assert "Broken" not in done.stdout
    assert "analysed by" in done.stdout
