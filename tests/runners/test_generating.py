"""`lintlake generate` and repair by a model, through the real clients, against a server on loopback."""

import json

import pytest
from model_server import KEY

from lintlake.ingest.reports.records import Finding
from lintlake.runners.generation import stage
from lintlake.runners.generation.mending import RepairClient
from lintlake.runners.workspace import Selection, Workspace
from lintlake.study.errors import LintlakeError
from lintlake.study.execution_settings import Model
from support import lintlake, rows, write

TASKS = [
    {"task_id": "Py/0", "prompt": 'def one():\n    """The first."""\n', "topic": "a"},
    {"task_id": "Py/1", "prompt": 'def two():\n    """The second."""\n', "topic": "b"},
]


def section(server, name="m", path="", **keys):
    keys = {"model": "asked", "base_url": server.url + path, **keys}
    return f"[generate.{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())


def workspace(root, settings, **selection):
    return Workspace(write(root, {"tasks.jsonl": TASKS, "study.toml": settings}), Selection(**selection))


def statuses(root, subject="m"):
    return {solution.key[1:]: solution.answer.status for solution in Workspace(root).all_solutions(subject)}


PROVIDERS = ("openai", "anthropic", "gemini")


def test_every_provider_fills_the_warehouse_and_no_key_is_stored(server, tmp_path):
    shaping = {"samples": 2, "temperature": 0.25, "max_tokens": 99, "system": "Be brief."}
    workspace(tmp_path, "".join(section(server, name, provider=name, **shaping) for name in PROVIDERS))
    server.text += f" I was sent {KEY}."
    assert lintlake("generate", tmp_path, "--dry-run").stdout.count("4 to do, 4 paid calls") == 3
    assert not server.calls
    assert lintlake("generate", tmp_path).stdout.count("28 tokens in, 20 out") == 3
    assert len(server.calls) == 12
    for asked, headers, _ in server.calls:
        assert KEY in headers
        assert all(part in json.dumps(asked) for part in ("0.25", "99", "Be brief.", "```python"))
    lintlake("build", tmp_path)
    sql = """select subject, answer_status, model, count(*), sum(input_tokens), sum(output_tokens), sum(loc)
        from fct_solutions group by all order by all"""
    assert rows(tmp_path, sql) == [(name, "complete", "served", 4, 28, 20, 8) for name in sorted(PROVIDERS)]
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_busy_server_is_asked_again_after_the_wait_it_names(server, tmp_path, provider):
    server.statuses, server.wait = [429, 503], 0.2
    stage.perform(workspace(tmp_path, section(server, provider=provider), limit=1))
    first, second, third = (moment for _, _, moment in server.calls)
    assert min(second - first, third - second) >= 0.2
    assert statuses(tmp_path) == {("Py/0", 0): "complete"}


@pytest.mark.parametrize("provider", PROVIDERS)
@pytest.mark.parametrize(("answers", "calls"), [([401] * 9, 1), ([500] * 9, 3), ([400] * 9, 1)])
def test_a_fault_of_the_setup_stops_the_run_and_is_not_blamed_on_the_model(
    server, tmp_path, provider, answers, calls
):
    server.statuses = list(answers)
    with pytest.raises(LintlakeError, match=r"no luck with \[key\]"):
        stage.perform(workspace(tmp_path, section(server, provider=provider, retries=2), limit=1))
    assert len(server.calls) == calls and not statuses(tmp_path)


def test_a_rejected_request_keeps_a_row_and_is_asked_again(server, tmp_path):
    server.statuses = [200, 400]
    [work] = stage.perform(workspace(tmp_path, section(server)))
    assert work.failed == 1 and statuses(tmp_path) == {("Py/0", 0): "complete", ("Py/1", 0): "errored"}
    stage.perform(Workspace(tmp_path))
    assert len(server.calls) == 3 and set(statuses(tmp_path).values()) == {"complete"}


def test_nothing_is_paid_for_twice_and_a_subject_never_mixes_settings(server, tmp_path):
    def paid(settings, **selection):
        before, [planned] = len(server.calls), stage.plan(workspace(tmp_path, settings, **selection))
        [done] = stage.perform(workspace(tmp_path, settings, **selection))
        assert planned.paid_calls == done.paid_calls == len(server.calls) - before
        return done.paid_calls, len(statuses(tmp_path))

    assert paid(section(server), limit=1) == (1, 1)
    assert paid(section(server)) == (1, 2)
    assert paid(section(server, samples=3, retries=1)) == (4, 6)
    assert paid(section(server, temperature=0.5), limit=1) == (1, 1)
    assert paid(section(server, path="/moved", samples=2)) == (0, 4)
    assert paid(section(server, prompt="On {{ topic }}: {{ prompt }}")) == (2, 2)
    assert server.calls[-1][0]["messages"] == [{"role": "user", "content": "On b: " + TASKS[1]["prompt"]}]


def test_two_servers_that_use_one_model_name_are_both_asked_with_a_seed_for_each_sample(server, tmp_path):
    both = "".join(section(server, name, f"/{name}", seed=10, samples=2) for name in "ab")
    stage.perform(workspace(tmp_path, both, limit=1))
    assert [asked["seed"] for asked, _, _ in server.calls] == [10, 11, 10, 11]


def test_shards_ask_each_task_once(server, tmp_path):
    for shard in (1, 2, 3):
        stage.perform(workspace(tmp_path, section(server), shard=(shard, 3)))
    assert len(server.calls) == len(statuses(tmp_path)) == 2


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"prompt": "Solve {prompt}"}, "the same for every task"),
        ({"prompt": "{{ topik }}"}, "Did you mean 'topic'"),
        ({"prompt": "{{ prompt"}, "is no template"),
        ({"prompt": "{{ prompt.__class__.__mro__ }}"}, "unsafe"),
        ({"key_variable": "UNSET_FOR_THIS_TEST"}, "UNSET_FOR_THIS_TEST"),
        ({"key_variable": KEY}, "not the key"),
    ],
)
def test_a_mistake_is_named_before_any_call(server, tmp_path, keys, complaint):
    with pytest.raises(LintlakeError, match=complaint) as raised:
        stage.perform(workspace(tmp_path, section(server, **keys)))
    assert not server.calls and KEY not in str(raised.value)


def test_a_model_mends_the_files_that_have_findings(server, tmp_path):
    files = {"a.py": "import os\ndef one():\n    return 1\n", "b.py": "x = 1\n"}
    write(tmp_path, {f"subjects/original/code/Py%2F0/{name}": code for name, code in files.items()})
    study = workspace(tmp_path, "")
    client, [solution] = (
        RepairClient(study, "mended", Model(model="asked", base_url=server.url)),
        study.solutions("original"),
    )
    unused = [Finding("a.py", "F401", 1, message="unused import")]
    for _ in range(2):
        assert client.mend(solution, files, unused, 1) == {**files, "a.py": "def one():\n    return 1\n"}
    assert client.mend(solution, files, [], 1) == files
    [(asked, _, _)] = server.calls
    assert "- line 1: F401: unused import\n" in asked["messages"][0]["content"]
    server.is_cut = True
    assert client.mend(solution, files, [Finding("a.py", "D100")], 2) is None
