"""Every output of the real Ruff, Pylint and Flake8 gives the same facts, or is refused with its cause."""

import re
import subprocess
import sys

import pytest

from support import write

pytestmark = pytest.mark.real_tools

CODE = {
    "t1/a.py": 'import os\nprint("e", nowhere)\n',
    "t2/bad.py": "def f(:\n",
    "t3/b.py": '"""Doc."""\nimport sys\n',
    "t4/clean.py": '"""Doc."""\n',
}
PYFLAKES = [("t1/a.py", "F401", 1), ("t1/a.py", "F821", 2), ("t3/b.py", "F401", 2)]
PYLINT = [("t1/a.py", "C0114", 1), ("t1/a.py", "E0602", 2), ("t1/a.py", "W0611", 1), ("t3/b.py", "W0611", 2)]
RUFF_FORMATS = "concise full json json-lines junit grouped github gitlab pylint rdjson azure sarif".split()  # noqa: SIM905
PYLINT_FORMATS = ["text", "parseable", "msvs", "colorized", "github", "no-header", "json", "json2"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write(tmp_path_factory.mktemp("project"), CODE)


@pytest.fixture(scope="module")
def run(project):
    def output(*words):
        command = [sys.executable, "-m", *words, *CODE]
        return subprocess.run(command, cwd=project, capture_output=True, check=False).stdout

    return output


def facts(report):
    def short(path):
        return "/".join(re.split(r"[/\\]", path)[-2:])

    assert not report.unusable
    assert not report.unread_lines
    findings = sorted((short(f.path), f.rule, f.start_line) for f in report.findings)
    return report.tool, findings, {short(failure.path) for failure in report.failures}


def test_no_format_of_ruff_is_left_out(run):
    listed = re.search(r"possible values: (concise[^\]]*)", run("ruff", "check", "--help").decode())
    assert sorted(re.split(r",\s+", listed[1])) == sorted(RUFF_FORMATS)


@pytest.mark.parametrize("mode", ["--no-preview", "--preview"])
@pytest.mark.parametrize("form", RUFF_FORMATS)
def test_ruff(run, read, form, mode):
    report = read(
        run("ruff", "check", "--isolated", "--no-cache", "--select=F", mode, f"--output-format={form}")
    )
    assert facts(report) == ("ruff", PYFLAKES, {"t2/bad.py"})


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--statistics"], "counted 5 findings"), (["--statistics", "--output-format=json"], "totals per rule")],
)
def test_ruffs_summaries(run, refusal, options, cause):
    assert cause in refusal(run("ruff", "check", "--isolated", "--no-cache", "--select=F", *options))


@pytest.mark.parametrize("reports", ["n", "y"])
def test_pylint(run, read, tmp_path, reports):
    outputs = ",".join(f"{form}:{tmp_path / form}" for form in PYLINT_FORMATS)
    run("pylint", "--persistent=n", f"--reports={reports}", f"--output-format={outputs}")
    found = {form: facts(read(tmp_path / form)) for form in PYLINT_FORMATS}
    assert found == dict.fromkeys(PYLINT_FORMATS, ("pylint", PYLINT, {"t2/bad.py"}))


def test_pylints_templates(run, read, refusal):
    def output(template):
        return run("pylint", "--persistent=n", f"--msg-template={template}")

    assert facts(read(output("{path}:{line}:{column}: {msg_id} {msg}"))) == ("pylint", PYLINT, {"t2/bad.py"})
    for template in ("{line},{column},{category},{symbol}:{msg}", "{path}:{line}: [{symbol}] {msg}"):
        assert "Pylint's messages after line 1" in refusal(output(template))


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--format=pylint"],
        ["--color=always"],
        ["--show-source", "--statistics", "--count", "--benchmark"],
    ],
)
def test_flake8(run, read, options):
    assert facts(read(run("flake8", "--isolated", "-j1", *options))) == ("flake8", PYFLAKES, {"t2/bad.py"})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--quiet"], "only the names of files"),
        (["-qq", "--statistics"], "Flake8 counted"),
        (["--format=%(code)s|%(path)s|%(row)d", "--count"], "not a report in a known format"),
    ],
)
def test_flake8_without_places(run, refusal, options, cause):
    assert cause in refusal(run("flake8", "--isolated", "-j1", *options))
