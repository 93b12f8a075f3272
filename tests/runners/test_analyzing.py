"""`lintlake analyze` with the real Ruff and Pylint: its findings, and what it skips, resumes and shares."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter

import psutil
import pytest
from running import covered, findings, records, script, snapshot

from lintlake.runners.tools.toolbox import Toolbox
from support import CHECKOUT, LINTLAKE, lintlake, rows, write

TASKS = [f"t{number}" for number in range(8)]
SHARED = "".join(f"    total += values[{n}] * {n}\n" for n in range(8))
NEIGHBOURS = {
    "twin1/solution.py": f"def add(values, total):\n{SHARED}    return total\n",
    "twin2/solution.py": f"def add(values, total):\n{SHARED}    return total\n",
    "shadow/abc.py": "import os\nclass ABC:\n    def extra(self, one):\n        return one\n",
    "user/solution.py": "from abc import ABC\nclass Own(ABC):\n    def extra(self):\n        return 1\n",
    "pair/one.py": f"def add(values, total):\n{SHARED}    return total\n",
    "pair/two.py": f"def add(values, total):\n{SHARED}    return total\n",
    "unparsable/solution.py": "def broken(:\n",
}


def unused_imports(root, settings=""):
    """Task tN has an unused import on line N + 1."""
    code = {f"subjects/a/code/{task}/m.py": "\n" * at + "import os\n" for at, task in enumerate(TASKS)}
    return write(root, {**code, "study.toml": f'[analyze]\ntools = "ruff"\n{settings}'})


def lines_of_unused(study):
    return sorted(
        (task, line) for task, rule, line, _ in findings(study, "ruff").elements() if rule == "F401"
    )


EXPECTED = [(task, at + 1) for at, task in enumerate(TASKS)]


@pytest.fixture(scope="module")
def neighbours(tmp_path_factory):
    root = write(
        tmp_path_factory.mktemp("py"), {f"subjects/a/code/{n}": code for n, code in NEIGHBOURS.items()}
    )
    lintlake("run", root)
    return root


def test_an_unparsable_file_fails_alone(neighbours):
    statuses = "select status, count(*), min(task_id) from fct_analyses group by 1 order by 1"
    assert rows(neighbours, statuses) == [("analysed", 10, "pair"), ("failed", 2, "unparsable")]


def test_only_what_a_solution_repeats_within_itself_is_a_duplicate(neighbours):
    assert rows(neighbours, "select task_id from fct_violations where rule = 'R0801'") == [("pair",)]


@pytest.mark.parametrize("tool", ["ruff", "pylint"])
def test_batched_findings_are_those_of_each_solution_alone(neighbours, tool, tmp_path):
    write(
        tmp_path,
        {"study.toml": "analyze.batch = 1", **{f"subjects/a/code/{n}": c for n, c in NEIGHBOURS.items()}},
    )
    lintlake("analyze", tmp_path, "--tool", tool)
    assert len(records(tmp_path, tool)) == 6 > len(records(neighbours, tool))
    assert findings(tmp_path, tool) == findings(neighbours, tool)
    assert (
        rows(neighbours, "select task_id from fct_violations where rule in ('F401', 'W0611')")
        == [("shadow",)] * 2
    )


@pytest.mark.parametrize("tool", ["ruff", "pylint"])
def test_the_default_rules_are_the_taxonomys(neighbours, tool):
    seed = (CHECKOUT / "dbt_project" / "seeds" / "smell_taxonomy.csv").read_text("utf-8").splitlines()
    taxonomy = {row["rule"] for row in csv.DictReader(seed) if row["tool"] == tool}
    assert set(records(neighbours, tool)[0]["rules"]) == taxonomy


def test_only_new_and_changed_code_is_analysed_again(tmp_path):
    unused_imports(tmp_path)
    assert ": 3 done\n" in lintlake("analyze", tmp_path, "--limit", 3).stdout
    assert ": 5 done, 3 done before" in lintlake("analyze", tmp_path).stdout
    before = snapshot(tmp_path)
    assert ": 0 done, 8 done before" in lintlake("analyze", tmp_path).stdout
    assert snapshot(tmp_path) == before
    write(tmp_path, {"subjects/a/code/t0/m.py": "pass\n"})
    (tmp_path / "subjects/a/code/t7/m.py").unlink()
    assert ": 1 done, 6 done before" in lintlake("analyze", tmp_path).stdout
    assert (lines_of_unused(tmp_path), covered(tmp_path, "ruff")) == (EXPECTED[1:7], TASKS[:7])
    assert ": 7 done\n" in lintlake("analyze", tmp_path, "--force").stdout
    assert lines_of_unused(tmp_path) == EXPECTED[1:7]


def test_other_rules_replace_the_reports_of_the_old_ones_and_no_users_report(tmp_path):
    lintlake("analyze", unused_imports(tmp_path))
    write(tmp_path, {"ruff.toml": 'lint.select = ["D100"]', "subjects/a/reports/mine.json": "[]"})
    assert ": 8 done\n" in lintlake("analyze", unused_imports(tmp_path, 'rules.ruff = "ruff.toml"')).stdout
    assert Counter(rule for _, rule, *_ in findings(tmp_path, "ruff").elements()) == {"D100": 8}
    assert [record["rules"] for record in records(tmp_path, "ruff")] == [["D100"]]
    assert (tmp_path / "subjects/a/reports/mine.json").read_text() == "[]"


def test_shards_at_once_cover_each_solution_once(tmp_path):
    unused_imports(tmp_path, "batch = 1")
    shards = [
        subprocess.Popen(
            [*LINTLAKE, "analyze", tmp_path, "--shard", f"{k}/3"], stdout=subprocess.PIPE, text=True
        )
        for k in (1, 2, 3)
    ]
    said = [shard.communicate()[0] for shard in shards]
    assert [shard.returncode for shard in shards] == [0, 0, 0] and not any("8 done" in one for one in said)
    assert (lines_of_unused(tmp_path), covered(tmp_path, "ruff")) == (EXPECTED, TASKS)
    assert "K from 1 to N" in lintlake("analyze", tmp_path, "--shard", "0/3", status=2).stderr


def test_the_number_of_jobs_changes_no_byte(tmp_path):
    for jobs in (1, 4):
        lintlake("analyze", unused_imports(tmp_path / str(jobs), "batch = 2"), "--jobs", jobs)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "4")
    assert lines_of_unused(tmp_path / "4") == EXPECTED


def with_trouble(root, trouble, settings=""):
    """The real Ruff, except that `trouble` happens when it is given t5 while the file `armed` exists."""
    code = f"""
import os, pathlib, sys, time
here = pathlib.Path({str(root)!r})
if (here / "armed").exists() and any(f.read_text().count("\\n") == 6 for f in pathlib.Path().glob("s*/m.py")):
    {trouble}
os.execv({Toolbox().program("ruff")[0]!r}, sys.argv)
"""
    ruff = json.dumps(str(script(root / "bin" / "ruff", code)))
    return unused_imports(write(root, {"armed": ""}), f"{settings}\n[tools]\nruff = {ruff}")


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_a_killed_run_resumes(tmp_path, name):
    hang = 'os.symlink(str(os.getpid()), here / "pid"); time.sleep(200)'
    study, scratch = (
        with_trouble(tmp_path / "study", hang, "batch = 2"),
        write(tmp_path / "scratch", {"own": ""}),
    )
    started = subprocess.Popen(
        [*LINTLAKE, "analyze", study, "--jobs", "1"],
        env={**os.environ, "TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for((study / "pid").is_symlink)
    started.send_signal(getattr(signal, name))
    assert started.wait(60) != 0
    tool = int((study / "pid").readlink().name)
    if name == "SIGKILL":
        wait_for(lambda: has_ended(tool))
    else:
        assert [path.name for path in scratch.iterdir()] == ["own"]
        with pytest.raises(ProcessLookupError):
            os.kill(tool, 0)
    for name in ("armed", "pid"):
        (study / name).unlink()
    assert ": 4 done, 4 done before" in lintlake("analyze", study).stdout
    assert (lines_of_unused(study), covered(study, "ruff")) == (EXPECTED, TASKS)


def test_a_solution_that_crashes_the_tool_fails_alone(tmp_path):
    said = lintlake("analyze", with_trouble(tmp_path, 'sys.exit("panic")')).stdout
    assert "8 done, 1 of them failed" in said and "failed: t5" in said
    assert lines_of_unused(tmp_path) == EXPECTED[:5] + EXPECTED[6:]
    [failure] = [
        e["failure"] for one in records(tmp_path, "ruff") for e in one["solutions"] if "failure" in e
    ]
    assert "panic" in failure


def test_a_report_that_a_build_could_not_read_is_not_kept(tmp_path):
    nonsense = [{"filename": "s0/m.py", "code": "F401", "message": "unused", "location": {"row": "sixth"}}]
    trouble = f'pathlib.Path("ruff.out").write_text({json.dumps(nonsense)!r}); sys.exit()'
    assert "failed: t5" in lintlake("analyze", with_trouble(tmp_path, trouble)).stdout
    assert lines_of_unused(tmp_path) == EXPECTED[:5] + EXPECTED[6:]


def test_the_scratch_folder_leaves_a_message_that_quotes_it_whole(tmp_path):
    trouble = (
        'import json; said = f\'Not in "{os.getcwd()}/s0", nor in "{os.getcwd()}/s0/src".\'; '
        'found = {"filename": "s0/m.py", "code": "F401", "message": said, "location": {"row": 6}}; '
        'pathlib.Path("ruff.out").write_text(json.dumps([found])); sys.exit()'
    )
    lintlake("run", with_trouble(tmp_path, trouble, "batch = 1"))
    said = rows(tmp_path, "select message from fct_violations where task_id = 't5'")
    assert said == [('Not in ".", nor in "src".',)]


@pytest.mark.parametrize("damage", ['[{"message": "in \\""."}]', ""])
def test_a_damaged_report_is_made_again(tmp_path, damage):
    lintlake("analyze", unused_imports(tmp_path, "batch = 4"))
    whole = snapshot(tmp_path)
    min(tmp_path.glob("subjects/a/reports/lintlake-ruff-*[0-9].json")).write_text(damage)
    assert "4 to do" in lintlake("analyze", tmp_path, "--dry-run").stdout
    assert ": 4 done, 4 done before" in lintlake("analyze", tmp_path).stdout
    assert snapshot(tmp_path) == whole


def test_a_mistyped_rule_costs_no_report(tmp_path):
    lintlake("analyze", unused_imports(tmp_path))
    unused_imports(write(tmp_path, {"ruff.toml": 'lint.select = ["F4O1"]'}), 'rules.ruff = "ruff.toml"')
    assert "F4O1" in lintlake("analyze", tmp_path, status=1).stderr
    assert lines_of_unused(tmp_path) == EXPECTED


def test_a_tool_that_is_killed_is_not_the_codes_failure(tmp_path):
    said = lintlake("analyze", with_trouble(tmp_path, "os.kill(os.getpid(), 9)"), status=1).stderr
    assert "ruff was killed" in said and not covered(tmp_path, "ruff")


def test_mistakes_are_named(tmp_path):
    unused_imports(tmp_path)
    assert "Did you mean 'ruff'" in lintlake("analyze", tmp_path, "--tool", "rufff", status=2).stderr
    assert "no subject 'b'" in lintlake("analyze", tmp_path, "--subject", "b", status=1).stderr
    assert "No chosen solution has code that pmd reads" in lintlake("analyze", tmp_path, "-t", "pmd").stdout
    said = lintlake("analyze", unused_imports(tmp_path, 'rules.ruff = "gone.toml"'), status=1).stderr
    assert "analyze.rules.ruff names 'gone.toml'" in said
