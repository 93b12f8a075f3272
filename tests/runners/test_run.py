"""`lintlake run`, from tasks alone to the marts."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from needs import needs
from running import covered, snapshot

from support import lintlake, pmd_xml, rows, write

TASKS = [
    {
        "task_id": f"t{n}",
        "prompt": "Write the Python function one().",
        "test": f"assert one() == {1 + n // 2}",
    }
    for n in range(3)
]


def write_study(root, server, more=""):
    server.text = "```python\nimport os\ndef one():\n    return 1\n```"
    settings = f"""
        language = "python"
        analyze.tools = "ruff"
        generate.m = {{ model = "m", base_url = "{server.url}", samples = 2, prompt = "{{{{ task_id }}}}" }}
        subjects.fixed = {{ repairs = "m", repair_with.command = "ruff check --fix --select F401" }}
        {more}
    """
    reference = [{"task_id": f"t{n}", "code": f"def one():\n    return {1 + n // 2}\n"} for n in range(3)]
    return write(
        root, {"tasks.jsonl": TASKS, "study.toml": settings, "subjects/reference/samples.jsonl": reference}
    )


def test_a_dry_run_shows_what_is_to_come_and_does_nothing(server, tmp_path):
    before = snapshot(write_study(tmp_path, server))
    said = lintlake("run", tmp_path, "--dry-run").stdout
    assert "generate m with m: 6 to do, 6 paid calls" in said and said.count("6 to do") == 2
    assert "analyze reference with ruff" in said and said.endswith("Paid calls to come: 6\n")
    for narrower, calls in ((["--limit", 1], 2), (["--subject", "reference"], 0)):
        assert lintlake("run", tmp_path, "--dry-run", *narrower).stdout.endswith(f"to come: {calls}\n")
    assert snapshot(tmp_path) == before and not server.calls


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ('analyze.rules.ruff = "ruff.toml"', "F4O1"),
        ('subjects.s = { repairs = "m", repair_with.tool = "sorald", target_rules = "S1119" }', "S1119"),
    ],
)
def test_a_mistyped_rule_is_refused_before_anything_is_paid_for(server, tmp_path, mistake, named):
    write_study(write(tmp_path, {"ruff.toml": 'lint.select = ["F4O1"]'}), server, mistake)
    for options in (["--dry-run"], []):
        assert named in lintlake("run", tmp_path, *options, status=1).stderr
    assert not server.calls


def test_shards_do_every_stage_of_their_tasks_and_do_not_build(server, tmp_path):
    write_study(tmp_path, server)
    with ThreadPoolExecutor() as pool:
        shards = list(pool.map(lambda k: lintlake("run", tmp_path, "--shard", f"{k}/3"), (1, 2, 3)))
    assert all("Once every shard has finished" in shard.stdout for shard in shards)
    assert not any("6 done" in shard.stdout for shard in shards)
    assert covered(tmp_path, "ruff", "fixed") == sorted(2 * covered(tmp_path, "ruff", "reference"))
    assert len(server.calls) == len(covered(tmp_path, "ruff", "fixed")) == 6
    assert not (tmp_path / "warehouse.duckdb").exists()


@pytest.mark.real_tools
def test_a_pilot_and_then_the_rest(server, tmp_path):
    needs("bubblewrap")
    lintlake("run", write_study(tmp_path, server, "[test]"), "--subject", "m", "--limit", 1)
    analysed = "select subject, count(*) from fct_analyses where status = 'analysed' group by 1 order by 1"
    assert rows(tmp_path, analysed) == [("m", 2)] and len(server.calls) == 2
    lintlake("run", tmp_path)
    assert rows(tmp_path, analysed) == [("fixed", 6), ("m", 6), ("reference", 3)] and len(server.calls) == 6
    correct = "select subject, count_if(is_correct) from fct_solutions group by 1 order by 1"
    assert rows(tmp_path, correct) == [("fixed", 4), ("m", 4), ("reference", 3)]
    assert rows(tmp_path, "select n_before, n_fixed from fix_rates where rule = 'F401'") == [(6, 6)]
    plan = lintlake("run", tmp_path, "--dry-run").stdout.splitlines()[:-1]
    assert plan and all(": 0 to do" in line for line in plan)


def test_a_study_that_brings_its_reports_needs_no_tool(tmp_path):
    report = pmd_xml({"t/A.java": [("CommentRequired", 1, 1)]})
    write(tmp_path, {"subjects/a/code/t/A.java": "class A {}\n", "subjects/a/reports/pmd.xml": report})
    assert lintlake("run", tmp_path, "--dry-run").stdout == "Paid calls to come: 0\n"
