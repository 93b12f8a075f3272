"""Analysers that study.toml declares as commands."""

import json
import shutil
import sys

import pytest
from needs import needs
from repositories import commit, diff
from running import covered, findings, records, script

from lintlake.runners.analysers import stage
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import LintlakeError
from support import lintlake, rows, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the toy is a script")

# It prints Checkstyle's XML, as many linters can.
TOY = """
import pathlib, sys
if sys.argv[1] == "--version":
    sys.exit(print("toy 1.2"))
with open(pathlib.Path(__file__).with_name("calls"), "a") as calls:
    print(len(sys.argv) - 1, file=calls)
print("Checking...", file=sys.stderr)
files = ""
for path in sys.argv[1:]:
    lines = open(path).readlines()
    if "crash" in "".join(lines):
        sys.exit("out of its depth")
    for number, line in enumerate(lines, 1):
        for rule in ("todo", "lost"):
            if rule in line:
                error = f'<error line="{number}" severity="warning" message="m" source="{rule}"/>'
                files += f'<file name="./{path}">{error}</file>'
if files:
    sys.exit(print(f'<?xml version="1.0"?><checkstyle version="5.0">{files}</checkstyle>') or 1)
"""
DECLARED = """
[analyze.commands.toy]
command = "bin/toy {files}"
languages = ["ruby", "rs"]
failure_rules = "lost"
"""


def toy_study(root, code, settings=DECLARED):
    script(root / "bin/toy", TOY)
    return write(root, {"study.toml": settings, **{f"subjects/a/code/{name}": code[name] for name in code}})


def test_a_command_is_batched_recorded_and_resumed_and_what_it_cannot_read_is_not_clean(tmp_path):
    code = {
        "clean/a.rb": "x = 1\n",
        "both/a.rb": "x = 1\n# todo\n",
        "both/b.rs": "// todo\nfn b() {}\n",
        "lost/a.rb": "# lost\nx = 1\n",
        "broken/a.rs": "fn ( {\n",
        "other/a.lua": "-- todo\nx = 1\n",
    }
    study = toy_study(tmp_path, code)
    lintlake("analyze", study, "--tool", "toy")
    assert (study / "bin/calls").read_text() == "4\n"
    assert findings(study, "toy") == {("both", "todo", 2, None): 1, ("both", "todo", 1, None): 1}

    write(study, {"subjects/a/code/crash/a.rb": "crash\n", "subjects/a/code/new/a.rb": "todo\n"})
    [work] = stage.perform(Workspace(study))
    assert (work.what, work.done, work.new, work.failed) == ("toy 1.2", 4, 2, 1)
    lintlake("build", study)
    assert dict(rows(study, "select task_id, status from fct_analyses where tool = 'toy'")) == {
        **dict.fromkeys(["clean", "both", "new"], "analysed"),
        **dict.fromkeys(["lost", "broken", "crash"], "failed"),
        "other": "not_run",
    }

    script(study / "bin/toy", TOY + "# changed\n")
    assert stage.plan(Workspace(study))[0].new == 6


def test_one_tools_name_may_start_with_anothers(tmp_path):
    study = toy_study(tmp_path, {"t/a.rb": "todo\n"}, DECLARED.replace(".toy]", ".toy-b]") + DECLARED)
    stage.perform(Workspace(study))
    assert [work.new for work in stage.perform(Workspace(study))] == [0, 0]


def test_a_command_that_always_fails_stops_the_run_and_blames_no_code(tmp_path):
    study = toy_study(tmp_path, {"t/a.rb": "x = 1\n"})
    script(study / "bin/toy", "import sys; sys.exit('no licence')")
    with pytest.raises(LintlakeError, match=r"(?s)toy fails even on harmless code.*no licence"):
        stage.perform(Workspace(study))
    assert records(study, "toy") == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"rs"', '"rost"', "knows no files of 'rost'"),
        ("{files}", "{files} > out", "no shell runs the command"),
        ("{files}", "--in={files}", "a word of their own"),
        ("bin/toy", "bin/gone", "'bin/gone', which is not a program"),
        ("failure_rules", "failure_rule", "Did you mean 'failure_rules'"),
        (".toy]", '."a/b"]', "letters, digits"),
    ],
)
def test_a_mistake_in_a_declaration_is_named(tmp_path, old, new, said):
    study = toy_study(tmp_path, {"t/a.rb": "x = 1\n"}, DECLARED.replace(old, new))
    with pytest.raises(LintlakeError, match=said):
        stage.perform(Workspace(study))


@pytest.mark.parametrize("more", ["", "needs_project = true"])
def test_a_command_judges_patches_in_each_of_its_languages(tmp_path, more):
    base = commit(tmp_path / "clone", {"a.rb": "# todo\nx = 1\n", "b.rs": "fn b() {}\n", "c.rb": "todo\n"})
    patch = diff(tmp_path / "clone", {"a.rb": "x = 1\n", "b.rs": "fn b() {}\n// todo\n"})
    study = toy_study(tmp_path / "study", {}, f'repositories.r = "../clone"\n{DECLARED}{more}')
    prediction = {"instance_id": "t", "model_name_or_path": "a", "model_patch": patch}
    tasks = [{"task_id": "t", "repo": "r", "base_commit": base}]
    write(study, {"tasks.jsonl": tasks, "subjects/a/all_preds.jsonl": [prediction]})
    assert "no analyser read" not in lintlake("run", study).stdout
    changes = rows(study, "select file, tool, rule, change from fct_violation_changes order by all")
    assert changes == [("a.rb", "toy", "todo", "fixed"), ("b.rs", "toy", "todo", "introduced")]


GOLANGCI = [
    *("golangci-lint", "run", "--no-config", "--allow-parallel-runners", "--default=none", "--enable=govet"),
    *("--max-same-issues=0", "--max-issues-per-linter=0", "--uniq-by-line=false", "--path-mode=abs"),
    *("--output.sarif.path={report}", "{files}"),
]


@pytest.mark.real_tools
def test_go_vet_runs_through_golangci_lint(tmp_path):
    needs("golangci-lint")
    assert shutil.which("go"), "Go is not installed"
    code = {
        "clean": "package p\n\nfunc F() {}\n",
        "smelly": "package p\n\nfunc F() {\n\tx := 1\n\tx = x\n\t_ = x\n}\n",
        "untyped": "package p\n\nfunc F() { missing() }\n",
    }
    write(tmp_path, {f"subjects/a/code/{task}/main.go": text for task, text in code.items()})
    settings = (
        f'[analyze.commands.golangci]\ncommand = {json.dumps(GOLANGCI)}\nlanguages = "go"\nalone = true'
    )
    [work] = stage.perform(Workspace(write(tmp_path, {"study.toml": settings})))
    assert (work.what, work.failed, work.notes) == ("golangci 2.12.2", 1, ("failed: untyped",))
    assert covered(tmp_path, "golangci") == sorted(code)
    assert findings(tmp_path, "golangci") == {("smelly", "govet", 5, 2): 1}
