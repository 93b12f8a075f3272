"""A descriptor and one line of the registry are all that a new analyser needs."""

import os
import sys

import pytest

from lintlake.ingest.reports.registry import read_report
from lintlake.runners.analysers import stage
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers import registry
from lintlake.study.analysers.descriptor import Descriptor
from support import write

TOY = Descriptor(
    "toy",
    aliases=("toylint",),
    languages=("python",),
    rule_and_module_id=lambda rule: ({"todo": "T1"}.get(rule, rule), None),
    is_failure=lambda rule: rule == "giveup",
    command=("toy", "{report}"),
)
PROGRAM = f"""#!{sys.executable}
import json, sys
if sys.argv[1] == "--version":
    sys.exit(print("toy 1.2"))
results = [
    dict(ruleId=rule, locations=[dict(physicalLocation=dict(
        artifactLocation=dict(uri=path), region=dict(startLine=number)))])
    for path in sys.argv[2:]
    for number, line in enumerate(open(path), 1)
    for rule in ("todo", "giveup")
    if rule in line
]
run = dict(tool=dict(driver=dict(name="Toy Linter")), results=results)
json.dump(dict(version="2.1.0", runs=[run]), open(sys.argv[1], "w"))
"""


@pytest.fixture
def toy():
    registry.DESCRIPTORS.append(TOY)
    yield
    registry.DESCRIPTORS.remove(TOY)


@pytest.mark.skipif(sys.platform == "win32", reason="the toy is a script")
def test_a_registered_analyser_is_named_run_and_read(toy, tmp_path, monkeypatch):
    code = {"clean": "x = 1\n", "smelly": "x = 1\n# todo\n", "hard": "# giveup\n", "broken": "def (\n"}
    write(tmp_path, {f"subjects/m/code/{task}/a b.py": text for task, text in code.items()})
    write(tmp_path, {"study.toml": '[analyze]\ntools = ["ToyLint"]\n', "bin/toy": PROGRAM})
    (tmp_path / "bin/toy").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)

    def stored():
        paths = tmp_path.glob("subjects/m/reports/lintlake-toy-*[0-9].json")
        return [report for path in paths for report in read_report(path)]

    [work] = stage.perform(Workspace(tmp_path))
    assert (work.what, work.new, work.failed) == ("toy 1.2", 4, 2)
    [report] = stored()
    assert report.tool == "toy"
    assert [(f.path, f.rule, f.start_line) for f in report.findings] == [
        ("code/smelly/sample-0/a b.py", "T1", 2)
    ]
    assert sorted(failure.path for failure in report.failures) == [
        f"code/{task}/sample-0/a b.py" for task in ("broken", "hard")
    ]

    write(tmp_path, {"subjects/m/code/smelly/a b.py": "x = 2\n"})
    [work] = stage.perform(Workspace(tmp_path))
    assert (work.done, work.new) == (3, 1)
    assert not any(report.findings for report in stored())


def test_no_two_analysers_share_a_name():
    names = [name for tool in registry.DESCRIPTORS for name in (tool.name, *tool.aliases)]
    assert len(names) == len(set(names))
