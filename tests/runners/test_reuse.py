"""Identical code shares a result, and nothing else does. A run with reuse off gives the expected values."""

import json
import re
import shutil
import sys

import pytest
from needs import needs
from repositories import commit, diff
from running import covered, findings, script, snapshot

from lintlake.runners import experiment
from lintlake.runners.repair import stage as repairing
from lintlake.runners.testing import stage as testing
from lintlake.runners.testing.outcomes import Result, is_reusable
from lintlake.runners.workspace import Selection, Workspace
from lintlake.warehouse.querying import mart_names, reading
from support import lintlake, rows, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the toy tools are scripts")

ONE = "import os\ndef one():\n    return 1\n"
HELPED = "def one():\n    return HELP\n"
OFF = Selection(reuse=False)


def reused(lines):
    return {(work.subject, work.what.split()[0]): work.reused for work in lines if work.reused}


def reports(study):
    """Without the records, which say what was reused."""
    return {name: data for name, data in snapshot(study / "subjects").items() if ".coverage." not in name}


def marts(study):
    with reading(study / "warehouse.duckdb") as connection:
        return {n: connection.sql(f"from {n} order by all").fetchall() for n in mart_names(connection)}


def code_study(root, code, settings=""):
    """`code` is by SUBJECT/TASK/SAMPLE/FILE."""
    files = {re.sub(r"(\w+)/(\w+)/(\d)/", r"subjects/\1/code/\2/sample-\3/", n): code[n] for n in code}
    return write(root, {"study.toml": settings, **files})


def near_twins(root):
    def sample(task, number, code, **more):
        return {"task_id": task, "sample": number, "code": code, "file": "solution.py", **more}

    a = [
        *(sample("t", number, ONE) for number in range(3)),
        sample("t", 3, ONE, file="Other.py"),
        sample("t", 4, ONE.replace("\n", "\r\n")),
        sample("t", 5, "\n" + ONE),
        *(sample("t", number, "def one(:\n") for number in (6, 7)),
        sample("t", 8, HELPED, prompt="HELP = 1\ndef one():\n"),
        sample("t", 9, HELPED, prompt="HELP = 2\ndef one():\n"),
        sample("u", 0, ONE),  # its task has other tests
    ]
    settings = """
        language = "python"
        subjects.fixed = { repairs = "a", repair_with.command = "ruff check -e --fix --select F401" }
        [test]
    """
    tasks = [{"task_id": "t", "test": "assert one() == 1"}, {"task_id": "u", "test": "assert one() == 2"}]
    samples = {"subjects/a/samples.jsonl": a, "subjects/reference/samples.jsonl": [a[0], a[-1]]}
    return write(root, {"study.toml": settings, "tasks.jsonl": tasks, **samples})


@pytest.mark.real_tools
def test_every_cell_of_every_mart_is_as_without_reuse(tmp_path):
    needs("bubblewrap")
    on, off = near_twins(tmp_path / "on/study"), near_twins(tmp_path / "off/study")
    said = lintlake("run", on).stdout
    assert "reused" not in lintlake("run", off, "--no-reuse").stdout
    assert reports(on) == reports(off)
    assert marts(on) == marts(off)
    wrong = "select task_id, sample from fct_solutions where subject = 'a' and not is_correct order by all"
    assert rows(on, wrong) == [("t", 6), ("t", 7), ("t", 9), ("u", 0)]
    counts = dict(re.findall(r"^(\w+ \w+ with \w+).*\n  (\d+) reused from identical", said, re.MULTILINE))
    # Samples 1, 2 and 7 repeat others. So does 9 for an analyser, which sees no prompt.
    assert (counts["analyze a with ruff"], counts["analyze a with pylint"]) == ("4", "4")
    assert (counts["test a with its"], counts["test reference with its"]) == ("3", "2")


PACKAGE = {"pkg/__init__.py": "", "pkg/left.py": "import os\n", "pkg/Changed.py": "import re\n"}
JAVA = {
    "Left.java": "public class Left {\n"
    + "".join(f"  int f{n}() {{ return {n} + 7; }}\n" for n in range(3))
    + "}\n",
    "Bare.java": "int bare(int x) {\nreturn x * 37;\n}\n",
    "Broken.java": "class Broken { int f( {\n",
    "Changed.java": "class Changed { int a = 41; }\n",
}
JAVA["Again.java"] = JAVA["Left.java"].replace("Left", "Again")


@pytest.mark.parametrize(
    ("tool", "files", "is_by_file"),
    [
        ("ruff", PACKAGE, True),
        ("pylint", PACKAGE, False),
        pytest.param("pmd", JAVA, True, marks=pytest.mark.real_tools),
        pytest.param("checkstyle", JAVA, True, marks=pytest.mark.real_tools),
        pytest.param("cpd", JAVA, False, marks=pytest.mark.real_tools),
    ],
)
def test_files_that_a_repair_left_alone_are_reused_if_the_tool_judges_each_alone(
    tool, files, is_by_file, tmp_path
):
    if files is JAVA:
        needs("checkstyle", "pmd")
    code = {f"a/t/{sample}/{name}": files[name] for sample in (0, 1) for name in files}
    code |= {f"a/t/2/{name}": "\n" * ("Changed" in name) + files[name] for name in files}
    if tool == "ruff":  # without its __init__.py, the same file has other findings
        code |= {f"a/t/3/{name}": files[name] for name in files if files[name]}
    settings = "[analyze]\ncpd_tokens = 20\nrules.ruff = 'ruff.toml'"
    rules = {"ruff.toml": 'lint.select = ["F401", "INP001", "N999"]'}
    on, off = (write(code_study(tmp_path / name, code, settings), rules) for name in ("on", "off"))
    [work] = experiment.analyse(Workspace(on), [tool])
    experiment.analyse(Workspace(off, OFF), [tool])
    assert findings(on, tool) and reports(on) == reports(off)
    assert work.reused == 1
    assert (f"{len(files) - 1} reused among the files of solutions that differ" in work.notes) == is_by_file


# It logs the code that it is given, and has trouble with some of it while the file `armed` exists.
TOY = """
import pathlib, sys
if sys.argv[1] == "--version":
    sys.exit(print("toy 1.0"))
here, files = pathlib.Path(__file__).parent, ""
for path in sys.argv[1:]:
    code = open(path).read()
    with open(here / "seen", "a") as seen:
        seen.write(code)
    if code in ("crash\\n", "lost\\n") and (here / "armed").exists():
        if code == "crash\\n" and len(sys.argv) == 2:
            (here / "armed").unlink()
        if code == "crash\\n":
            sys.exit("out of memory")
        (here / "armed").unlink()
        rule = "lost"
    else:
        rule = "todo"
    files += f'<file name="{path}"><error line="1" severity="warning" message="m" source="{rule}"/></file>'
print(f'<?xml version="1.0"?><checkstyle version="5.0">{files}</checkstyle>')
"""
DECLARED = '[analyze.commands.toy]\ncommand = "bin/toy"\nlanguages = "ruby"\nfailure_rules = "lost"\n'


def toy_study(root, code, settings=DECLARED):
    script(root / "bin/toy", TOY)
    return code_study(root, code, settings)


def times_seen(study, word):
    return (study / "bin/seen").read_text().split().count(word)


def test_an_earlier_runs_findings_are_reused_until_something_forbids_it(tmp_path):
    study = toy_study(tmp_path, {"a/t/0/m.rb": "same\n", "b/t/0/m.rb": "same\n", "b/t/1/m.rb": "same\n"})

    def analyse(subject, force=False, reuse=True):
        [work] = experiment.analyse(Workspace(study, Selection((subject,), reuse=reuse)), force=force)
        return work.new, work.reused, times_seen(study, "same")

    assert analyse("a") == (1, 0, 1)
    assert analyse("b") == (2, 2, 1)
    assert findings(study, "toy", "b") == {("t", "todo", 1, None): 2}
    assert analyse("a", reuse=False) == (0, 0, 1)
    assert analyse("b", reuse=False) == (2, 0, 3)  # only copies are made again
    assert analyse("b", reuse=False) == (0, 0, 3)
    assert analyse("b", force=True) == (2, 0, 5)
    script(study / "bin/toy", TOY + "# changed\n")
    assert analyse("a") == (1, 0, 6)
    min(study.glob("subjects/a/reports/*[0-9].json")).write_text("damaged")
    assert analyse("b") == (2, 0, 8)
    assert covered(study, "toy", "b") == ["t", "t"]


def test_the_studys_key_turns_it_off(tmp_path):
    study = toy_study(
        tmp_path, {"a/t/0/m.rb": "same\n", "a/t/1/m.rb": "same\n"}, f"reuse = false\n{DECLARED}"
    )
    assert not reused(experiment.analyse(Workspace(study))) and times_seen(study, "same") == 2


@pytest.mark.parametrize("trouble", ["crash", "lost"])
def test_a_tools_trouble_is_not_copied(tmp_path, trouble):
    code = dict.fromkeys(["a/t/0/m.rb", "a/t/1/m.rb", "b/t/0/m.rb"], f"{trouble}\n")
    study = write(toy_study(tmp_path, code), {"bin/armed": ""})
    lines = experiment.analyse(Workspace(study, Selection(jobs=2)))
    assert [(work.failed, work.reused) for work in lines] == [(1, 0), (0, 0)]
    assert findings(study, "toy", "a") == findings(study, "toy", "b") == {("t", "todo", 1, None): 1}


@pytest.mark.parametrize("more", ["", "needs_project = true"])
def test_identical_patches_share_findings_but_not_a_crash(tmp_path, more):
    base = commit(tmp_path / "clone", {"m.rb": "before\n"})
    study = toy_study(tmp_path / "study", {}, f'repositories.r = "../clone"\n{DECLARED}{more}')
    patches = {task: diff(tmp_path / "clone", {"m.rb": f"{task}\n"}) for task in ("same", "crash")}
    files = {"tasks.jsonl": [{"task_id": task, "repo": "r", "base_commit": base} for task in patches]}
    for name in "ab":
        files[f"subjects/{name}/all_preds.jsonl"] = [
            {"instance_id": t, "model_patch": patches[t]} for t in patches
        ]
    lines = list(experiment.perform(Workspace(write(study, {**files, "bin/armed": ""}))))
    assert reused(lines)["b", "toy"] == 1
    saved = {
        path.relative_to(study / "subjects").parts[:3:2]: json.loads(path.read_bytes())["findings"]
        for path in study.glob("subjects/[ab]/reports/*/*/lintlake-toy.json")
    }
    assert saved["a", "same"] == saved["b", "same"] != []
    assert (len(saved["a", "crash"]), len(saved["b", "crash"])) == (0, 1)
    again = {work.subject: work.new for work in experiment.analyse(Workspace(study, OFF))}
    assert (again["a"], again["b"]) == (0, 1)


@pytest.mark.real_tools
def test_a_timeout_is_never_copied_and_no_reuse_tests_the_copies(tmp_path):
    needs("bubblewrap")
    slow = "import time\ndef one():\n    time.sleep(60)\n"
    code = {f"{name}/t/{sample}/m.py": text for name in "ab" for sample, text in enumerate([ONE, slow])}
    study = code_study(tmp_path, code, "test.seconds = 2")
    write(study, {"tasks.jsonl": [{"task_id": "t", "test": "assert one() == 1"}]})
    assert not reused(testing.perform(Workspace(study, Selection(("a",)))))
    assert reused(testing.perform(Workspace(study))) == {("b", "python"): 2, ("b", "its"): 1}
    again = testing.perform(Workspace(study, OFF))
    assert [(work.subject, work.new, work.reused) for work in again if work.what == "its tests"] == [
        ("a", 0, 0),
        ("b", 1, 0),
    ]
    shutil.rmtree(study / "subjects/b/reports")
    write(study, {"tasks.jsonl": [{"task_id": "t", "test": "assert one() == 2"}]})
    assert ("b", "its") not in reused(testing.perform(Workspace(study, Selection(("b",)))))


@pytest.mark.parametrize(
    ("exception", "message", "is_the_codes"),
    [
        ("AssertionError", "assert one() == 1", True),
        ("ExitStatus", "status 1: wrong", True),
        ("SIGSEGV", None, True),
        ("Timeout", None, False),
        ("ProcessLimit", None, False),
        ("NotRun", "the Python that runs the tests lacks the module numpy", False),
        ("EarlyExit", "the process ended with status -9 before the test did.", False),
        ("ExitStatus", "status 137: ", False),
        ("java.lang.OutOfMemoryError", None, False),
        ("org.junit.runners.model.TestTimedOutException", None, False),
        ("CompileError", "it ran out of time", False),
    ],
)
def test_only_what_the_code_did_can_be_reused(exception, message, is_the_codes):
    results = [Result(None, "first", "passed"), Result(None, "second", "error", exception, message)]
    assert is_reusable(results) == is_the_codes


# Each repair is numbered, as a model's would differ from call to call.
NUMBERING = """
import pathlib, sys
with open(pathlib.Path(__file__).with_name("calls"), "a") as calls:
    calls.write("x")
    open(sys.argv[1], "a").write(f"# {calls.tell()}\\n")
"""


def test_a_commands_repairs_are_shared_only_if_it_is_declared_deterministic(tmp_path):
    code = dict.fromkeys([f"a/t/{sample}/m.py" for sample in range(3)], ONE) | {"a/t/2/setup.cfg": "[x]\n"}
    script(tmp_path / "edit", NUMBERING)

    def repair(subject, more, selection=None):
        means = f'{{ command = "edit {{files}}"{more} }}'
        entry = f'subjects.{subject} = {{ repairs = "a", repair_with = {means} }}\n'
        with (tmp_path / "study.toml").open("a") as settings:
            settings.write(entry if selection is None else "")
        [work] = repairing.perform(Workspace(tmp_path, selection or Selection((subject,))))
        made = snapshot(tmp_path / "subjects" / subject / "code")
        return work.reused, [int(made[name].split()[-1]) for name in sorted(made)]

    code_study(tmp_path, code)
    assert repair("random", "") == (0, [1, 2, 3])
    assert repair("same", ", deterministic = true") == (1, [4, 4, 5])  # the last has another file beside it
    write(tmp_path, {"subjects/same/code/t/sample-2/m.py": "edited = 0\n"})
    assert repair("later", ", deterministic = true") == (2, [4, 4, 6])
    assert repair("later", "", Selection(("later",), reuse=False)) == (0, [7, 8, 6])


def test_a_repair_is_made_again_when_the_settings_beside_its_original_change(tmp_path):
    code_study(tmp_path, {f"a/t/{sample}/m.py": "import os\n" for sample in range(2)})
    with (tmp_path / "study.toml").open("a") as settings:
        settings.write(
            'subjects.b = { repairs = "a", repair_with.command = "ruff check --fix --no-cache" }\n'
        )

    def repair():
        [work] = repairing.perform(Workspace(tmp_path, Selection()))
        made = sorted(tmp_path.glob("subjects/b/code/t/*/m.py"))
        return work.new, ["import os" in path.read_text() for path in made]

    assert repair() == (2, [False, False])
    write(tmp_path, {"subjects/a/code/t/sample-1/ruff.toml": 'lint.ignore = ["F401"]\n'})
    assert repair() == (1, [False, True])
    assert repair() == (0, [False, True])


def test_findings_are_neither_kept_nor_reused_when_a_file_that_the_rules_pull_in_changes(tmp_path):
    settings = 'analyze = { tools = "ruff", rules.ruff = "rules/ruff.toml" }'
    code_study(tmp_path, {"a/t/0/m.py": "import os\nassert 1\n"}, settings)
    write(tmp_path, {"rules/ruff.toml": 'extend = "../team.toml"', "team.toml": 'extend = "rules/base.toml"'})
    for sample, rule in enumerate(["F401", "S101"], 1):
        twin = {f"subjects/a/code/t/sample-{sample}/m.py": "import os\nassert 1\n"}
        write(tmp_path, {"rules/base.toml": f'lint.select = ["{rule}"]', **twin})
        experiment.analyse(Workspace(tmp_path, Selection()))
        reports = tmp_path.glob("subjects/a/reports/lintlake-ruff-*.json")
        found = [json.loads(path.read_text()) for path in reports if "coverage" not in path.name]
        assert [one["code"] for report in found for one in report] == [rule] * (sample + 1)
