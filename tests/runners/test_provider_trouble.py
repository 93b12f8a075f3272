"""A provider's trouble never lowers a model's score, and no answer is paid for twice."""

import json
import re
import time

import pytest
from model_server import ANSWER, Reply, chat

from lintlake.runners.generation import stage
from lintlake.runners.repair import stage as repairing
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import InputError, LintlakeError
from support import lintlake, rows, write


def gemini(reason):
    return Reply({"candidates": [{"finishReason": reason, "content": {"parts": [{"text": "def"}]}}]})


def anthropic_error(kind, message, status):
    return Reply({"type": "error", "error": {"type": kind, "message": message}}, status)


BROKEN = {
    "OpenRouter": ("openai", chat("def", "error", error={"code": 502, "message": "Provider disconnected"})),
    "OpenRouter, beside the text": ("openai", chat(ANSWER, None, error={"code": 502})),
    "OpenRouter, natively": ("openai", chat("", "stop", native_finish_reason="MALFORMED_FUNCTION_CALL")),
    "OpenRouter, no choices": ("openai", Reply({"error": {"code": 524, "message": "Provider error"}})),
    "DeepSeek": ("openai", chat("def", "insufficient_system_resource")),
    "no text and no reason": ("openai", chat(None, None)),
    "only keep-alive spaces": ("openai", Reply(b"\n  \n")),
    "no object": ("openai", Reply([])),
    "hanging up": ("openai", Reply(None)),
    "Anthropic": ("anthropic", anthropic_error("overloaded_error", "Overloaded", 200)),
    "Anthropic, hanging up": ("anthropic", Reply(None)),
    "Gemini OTHER": ("gemini", gemini("OTHER")),
    "Gemini MALFORMED_RESPONSE": ("gemini", gemini("MALFORMED_RESPONSE")),
    "Gemini, no candidates": ("gemini", Reply({"usageMetadata": {"promptTokenCount": 7}})),
    "Gemini, half a body": ("gemini", Reply(b'{"candidates": [')),
    "Gemini, hanging up": ("gemini", Reply(None)),
}
NO_CREDIT = (
    "Your credit balance is too low to access the Anthropic API. "
    "Please go to Plans & Billing to upgrade or purchase credits."
)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("lintlake.runners.generation.asking.pause", lambda seconds: None)


def study(root, server, tasks=2, **keys):
    keys = {"model": "asked", "base_url": server.url, "prompt": "{{ task_id }}", **keys}
    settings = "[generate.m]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    listed = [
        {"task_id": f"t{n:02}", "prompt": "Return 1.", "test": "assert one() == 1"} for n in range(tasks)
    ]
    return Workspace(write(root, {"tasks.jsonl": listed, "study.toml": settings}))


def statuses(root, subject="m"):
    return [solution.answer.status for solution in Workspace(root).all_solutions(subject)]


def kept(root):
    return sorted(root.glob("responses/*/*.json"))


@pytest.mark.parametrize(("provider", "broken"), BROKEN.values(), ids=BROKEN)
def test_a_broken_answer_is_asked_again_and_not_kept(server, tmp_path, provider, broken):
    server.statuses = [broken]
    stage.perform(study(tmp_path, server, provider=provider))
    assert (statuses(tmp_path), len(server.calls), len(kept(tmp_path))) == (["complete"] * 2, 3, 2)


@pytest.mark.parametrize(
    ("provider", "reply", "status"),
    [
        ("openai", chat("def", "length"), "truncated"),
        ("openai", chat(None, "content_filter"), "refused"),
        ("openai", chat("", "stop"), "empty"),
        ("openai", chat(ANSWER, "a_new_reason"), "unknown"),
        ("gemini", gemini("RECITATION"), "refused"),
        ("gemini", Reply({"promptFeedback": {"blockReason": "OTHER"}}), "refused"),
    ],
)
def test_the_models_own_failure_gets_no_second_chance(server, tmp_path, provider, reply, status):
    server.statuses = [reply]
    for _ in range(2):
        stage.perform(study(tmp_path, server, 1, provider=provider))
    assert (statuses(tmp_path), len(server.calls)) == ([status], 1)


def test_three_of_ten_calls_fail_once_and_pass_at_1_is_whole(server, tmp_path):
    server.statuses = [chat("", "error"), 200, 200] * 3
    stage.perform(study(tmp_path, server, 10))
    lintlake("test", tmp_path, "--no-sandbox")
    lintlake("build", tmp_path)
    assert len(server.calls) == 13
    assert rows(tmp_path, "select n_tasks, pass_at_k from pass_at_k where k = 1") == [(10, 1.0)]


@pytest.mark.parametrize("failure", [chat("def", "error"), 500, 429, Reply(None)], ids=str)
def test_a_request_that_keeps_failing_is_errored_until_a_run_gets_its_answer(server, tmp_path, failure):
    server.statuses = [failure] * 3
    [work] = stage.perform(study(tmp_path, server, retries=2))
    assert (work.failed, statuses(tmp_path), len(kept(tmp_path))) == (1, ["errored", "complete"], 1)
    assert "t00" in work.notes[-1] and "It failed 3 times" in work.notes[-1]
    stage.perform(Workspace(tmp_path))
    assert (statuses(tmp_path), len(server.calls)) == (["complete"] * 2, 5)


def test_a_call_that_times_out_is_errored_and_waits_for_the_next_run(server, tmp_path):
    def hanging(asked):
        if "t00" not in json.dumps(asked):
            return ANSWER
        time.sleep(3)
        return Reply(None)

    server.text = hanging
    [work] = stage.perform(study(tmp_path, server, seconds=1.5))
    assert (statuses(tmp_path), len(server.calls)) == (["errored", "complete"], 2)
    assert "Raise `seconds`" in work.notes[-1]


def test_an_outage_stops_the_run_but_known_failures_do_not_block_the_next(server, tmp_path):
    server.statuses = [200] + [503] * 20
    with pytest.raises(LintlakeError, match="20 requests in a row failed"):
        stage.perform(study(tmp_path, server, 25, retries=0))
    assert statuses(tmp_path)[:20] == ["complete"] + ["errored"] * 19
    server.statuses = [503] * 20
    stage.perform(Workspace(tmp_path))
    assert statuses(tmp_path) == ["complete"] + ["errored"] * 20 + ["complete"] * 4


def test_the_row_of_a_failed_sample_goes_when_the_sample_is_no_longer_wanted(server, tmp_path):
    server.statuses = [200, 400]
    stage.perform(study(tmp_path, server, 1, samples=2))
    stage.perform(study(tmp_path, server, 1, samples=1))
    assert statuses(tmp_path) == ["complete"]


@pytest.mark.parametrize(
    ("provider", "reply"),
    [
        ("anthropic", anthropic_error("invalid_request_error", NO_CREDIT, 400)),
        ("openai", Reply({"error": {"message": "You exceeded it.", "code": "insufficient_quota"}}, 429)),
        ("openai", Reply({"error": {"message": "Insufficient Balance"}}, 402)),
        ("openai", Reply({"error": {"message": "Insufficient credits", "code": 402}})),
    ],
)
def test_exhausted_credit_stops_the_run_and_marks_no_sample(server, tmp_path, provider, reply):
    server.statuses = [200] + [reply] * 9
    study(tmp_path, server, provider=provider)
    said = " ".join(lintlake("generate", tmp_path, "--jobs", 1, status=1).stderr.split())
    assert "The account has no credit left" in said and "Add credit" in said
    assert (statuses(tmp_path), len(server.calls)) == (["complete"], 2)


def test_a_run_that_stops_leaves_no_answers_to_the_old_prompt(server, tmp_path):
    stage.perform(study(tmp_path, server))
    server.statuses = [200, 402]
    with pytest.raises(LintlakeError, match="no credit"):
        stage.perform(study(tmp_path, server, prompt="Again: {{ task_id }}"))
    assert statuses(tmp_path) == ["complete"]


def test_a_kept_failure_is_replaced_where_it_lies(server, tmp_path):
    stage.perform(study(tmp_path, server, 1))
    for path in (*kept(tmp_path), *tmp_path.glob("subjects/m/samples/*")):
        path.write_text(path.read_text().replace('"stop"', '"error"'))
    assert statuses(tmp_path) == ["errored"]
    stage.perform(Workspace(tmp_path))
    assert (statuses(tmp_path), len(server.calls), len(kept(tmp_path))) == (["complete"], 2, 1)


def test_a_damaged_response_is_named_and_not_paid_for_again_unseen(server, tmp_path):
    stage.perform(study(tmp_path, server, 1))
    [path] = kept(tmp_path)
    path.write_text("{}")
    with pytest.raises(InputError, match=path.name):
        stage.perform(study(tmp_path, server, 1, max_tokens=50))
    assert len(server.calls) == 1


@pytest.mark.parametrize(
    ("first", "second", "calls"),
    [
        ({"provider": "anthropic"}, {"provider": "anthropic", "max_tokens": 4096}, 1),
        ({"temperature": 1}, {"options.temperature": 1}, 1),
        ({"max_tokens": 50}, {"options.max_tokens": 50}, 1),
        ({}, {"system": ""}, 1),
        ({"seed": 1, "samples": 2}, {"seed": 2, "samples": 2}, 3),
        ({"options.seed": 1}, {"options.seed": 1, "samples": 2}, 2),
        ({}, {"system": "Be brief."}, 2),
        ({"options.top_k": 1}, {"options.top_k": 2}, 2),
    ],
)
def test_a_request_is_known_by_what_is_sent(server, tmp_path, first, second, calls):
    server.is_cut = True  # so that no other limit would serve
    for keys in (first, second):
        stage.perform(study(tmp_path, server, 1, **keys))
    assert len(server.calls) == calls


def test_only_anthropic_gets_a_limit_that_was_not_set(server, tmp_path):
    for provider in ("openai", "anthropic", "gemini"):
        stage.perform(study(tmp_path, server, 1, provider=provider))
    limits = [re.findall(r'"max\w+": (\d+)', json.dumps(asked)) for asked, *_ in server.calls]
    assert limits == [[], ["4096"], []]


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
def test_a_new_limit_asks_only_for_the_answers_that_it_could_change(server, tmp_path, provider):
    def paid(tasks, limit):
        before, workspace = (
            len(server.calls),
            study(tmp_path, server, tasks, provider=provider, max_tokens=limit),
        )
        [planned], [done] = stage.plan(workspace), stage.perform(workspace)
        assert planned.paid_calls == done.paid_calls == len(server.calls) - before
        return done.paid_calls, statuses(tmp_path)

    paid(1, 50)
    server.is_cut = True
    assert paid(2, 50) == (1, ["complete", "truncated"])
    server.is_cut = False
    assert paid(2, 100) == (1, ["complete", "complete"])
    assert paid(2, 50) == (0, ["complete", "truncated"])
    assert paid(2, 6) == (0, ["complete", "complete"])  # the server's answers have 5 tokens
    server.is_cut = True
    assert paid(2, 4) == (2, ["truncated", "truncated"])


def repair_study(root, server, files, rounds=1):
    model = f'{{ model = "m", base_url = "{server.url}", retries = 1 }}'
    entry = f'repairs = "a"\ntarget_rules = "F401"\nrepair_with = {{ rounds = {rounds}, model = {model} }}'
    code = {f"subjects/a/code/{name}": text for name, text in files.items()}
    return Workspace(write(root, {**code, "study.toml": f'analyze.tools = "ruff"\n[subjects.b]\n{entry}'}))


def without_first_line(asked):
    code = re.search(r"```python\n.*?\n(.*)```", asked["messages"][0]["content"], re.DOTALL)[1]
    return f"```python\n{code}```"


def repaired(root):
    return [file.code for solution in Workspace(root).all_solutions("b") for file in solution.answer.files]


def test_a_broken_repair_is_asked_again(server, tmp_path):
    server.text, server.statuses = without_first_line, [chat("", "error")]
    repairing.perform(repair_study(tmp_path, server, {"t/m.py": "import os\nprint(1)\n"}))
    assert repaired(tmp_path) == ["print(1)\n"]


@pytest.mark.parametrize(
    ("files", "rounds"),
    [
        ({"u/m.py": "import os\nprint(2)\n", "u/n.py": "import re\nprint(2)\n"}, 1),
        ({"u/m.py": "import os\nimport re\nprint(2)\n"}, 2),
    ],
    ids=["second file", "second round"],
)
def test_half_a_repair_is_errored_and_then_finished(server, tmp_path, files, rounds):
    server.text, server.statuses = without_first_line, [200, 200, *[chat("", "error")] * 2]
    [work] = repairing.perform(
        repair_study(tmp_path, server, {"t/m.py": "import os\nprint(1)\n", **files}, rounds)
    )
    assert (work.failed, statuses(tmp_path, "b")) == (1, ["unknown", "errored"])
    if rounds == 2:
        lintlake("analyze", tmp_path)
        lintlake("build", tmp_path)
        fixed = rows(tmp_path, "select task_id, fixed_target from repair_verdicts order by all")
        assert fixed == [("t", True), ("u", None)]
    repairing.perform(Workspace(tmp_path))
    assert (statuses(tmp_path, "b"), len(server.calls)) == (["unknown", "unknown"], 5)
    assert repaired(tmp_path) == ["print(1)\n"] + ["print(2)\n"] * len(files)


def test_files_that_are_always_rejected_do_not_block_later_runs(server, tmp_path):
    files = {f"t{n}/m.py": f"import os\nprint({n})\n" for n in range(7)}
    server.text, server.statuses = without_first_line, [200] + [400] * 12
    for _ in range(2):
        repairing.perform(repair_study(tmp_path, server, files))
        assert statuses(tmp_path, "b") == ["unknown"] + ["errored"] * 6
