"""Which fields of a record are kept, and which of them become attributes. Nothing here is built."""

import pytest

from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.registry import read_subject_answers
from lintlake.study.attribute_names import attribute_value
from lintlake.study.attributes import subject_attributes
from lintlake.study.errors import InputError
from lintlake.study.layout import find_study
from lintlake.study.scenarios import study_tasks
from lintlake.study.settings import parse_settings
from lintlake.study.solutions import gather_solutions
from support import write

CODE = "x = 1\n"
SECRET = "sk-" + "made0up" * 4


def records(*each, **shared):
    return [{"task_id": f"t{n}", "code": CODE, **shared, **own} for n, own in enumerate(each or [{}, {}])]


def attributes_of(root, files):
    study = find_study(write(root, files))
    tasks = study_tasks(study)
    gathered = gather_solutions(study, tasks)
    assert gathered.errors == []
    found = subject_attributes(study, tasks, list(gathered.solutions.values()))
    return {claim.attribute: claim.value for claim in found.claims if claim.subject == "m"}, found.notes


@pytest.mark.parametrize(
    ("name", "spellings", "value"),
    [
        ("temperature", [0.2, "0.2", "0.20", ".2", "2e-1", " 0.2 ", "0,2", 0.20000000298023224], "0.2"),
        ("shots", [10, 10.0, "10.00"], "10"),
        ("temperature", [0, 0.0, "0.0"], "0"),
        ("cot", [True, "True"], "true"),
        ("python_version", ["3.10"], "3.10"),
        ("agent", ["007"], "007"),
        ("build", ["12e45"], "12e45"),
    ],
)
def test_spellings_of_a_value(name, spellings, value):
    assert {attribute_value(name, spelling) for spelling in spellings} == {value}


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (records(model="m1", topP=1.0, style="terse", n_shots=3), "model=m1 top_p=1 style=terse n_shots=3"),
        (records({"temperature": 0.2}, {"temperature": "0.20"}), "temperature=0.2"),
        (records(config={"temperature": 0, "workers": 4}, judge={"model": "j"}), "temperature=0"),
        (
            records(prompt="terse", prompt_id="p2", metadata={"cot": True}),
            "prompt=terse prompt_id=p2 cot=true",
        ),
        (records({}, temperature=0.2, style="terse", duration=3), "temperature=0.2"),
        (records({"sample": 0}, {"sample": 1}, task_id="one", style="terse"), ""),
        (records(runId="a", seed=1, when="2025-01-01", latencyMs=3, is_correct=True, review="pass"), ""),
        (records(system="Be brief. " * 20, difficulty="easy", area="maths", api_key="k", stop=["\n"]), ""),
        (records({"style": "terse", "top_p": 1}, {}), ""),
        (records({"top_p": 1}, {"code": "", "error": "timeout"}), "top_p=1"),
        (records(steps=1), ""),
    ],
)
def test_only_what_describes_a_subject_is_an_attribute(tmp_path, given, expected):
    files = {
        "subjects/m/samples.jsonl": given,
        "subjects/other/samples.jsonl": records({"steps": 1}, {"steps": 2}),
        "tasks.csv": "task_id,area\nt0,maths\nt1,maths\n",
    }
    assert attributes_of(tmp_path, files)[0] == dict(pair.split("=") for pair in expected.split())


def test_settings_give_attributes_and_no_secret(tmp_path):
    toml = f"""
    [generate.m]
    model = "m1"
    temperature = 1.0
    seed = 4
    prompt_file = "terse.txt"
    options = {{ reasoning_effort = "low", extra_headers.X = "y", extra_body.note = "{SECRET}" }}
    """
    assert attributes_of(tmp_path, {"study.toml": toml})[0] == {
        "model": "m1",
        "provider": "openai",
        "temperature": "1",
        "prompt": "terse.txt",
        "reasoning_effort": "low",
    }


def test_misspelt_attributes_and_prices_are_noted(tmp_path):
    toml = """
    subjects.m.attributes = { temprature = 0.2, family = "GPT" }
    subjects.n.attributes = { family = "gpt" }
    prices.gpt4o = { input = 1, output = 2 }
    """
    files = {f"subjects/{name}/samples.jsonl": records(model="gpt-4o") for name in "mn"}
    said = "\n".join(note.message for note in attributes_of(tmp_path, files | {"study.toml": toml})[1])
    for part in ("Did you mean 'temperature'?", "'GPT' and another's 'gpt'", "Did you mean 'gpt-4o'?"):
        assert part in said


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("subjects.m.atributes = {}", "Did you mean 'attributes'"),
        ("subjects.m.attributes = { a = [1] }", "give 'a' one text, number or boolean"),
        ("subjects.m.attributes = { top_p = 1, topP = 2 }", "given twice"),
        ("prices.m = { input = 1, ouput = 2 }", "Did you mean 'output'"),
        ("prices.m = { input = -1, output = 2 }", "prices.m.input"),
        ("prices.m = { input = nan, output = 2 }", "prices.m.input"),
        (
            'subjects.b = { repairs = "a", repair_with = { command = "c", rounds = 2, each_round = true } }\n'
            "subjects.b-round-1 = {}",
            "is a round of 'b'",
        ),
    ],
)
def test_bad_settings_are_refused(tmp_path, toml, message):
    with pytest.raises(InputError, match=message):
        parse_settings(tmp_path, toml)


CHAT = {"model": "m", "choices": [{"message": {"content": CODE}, "finish_reason": "stop"}], "extra": 7}
CLAUDE = {"type": "message", "content": [{"type": "text", "text": CODE}], "extra": 7}
GEMINI = {"candidates": [{"content": {"parts": [{"text": CODE}]}, "extra": 7}]}
MULTIPL_E = {"name": "t", "language": "py", "tests": "", "completions": [CODE]}


@pytest.mark.parametrize(
    "record",
    [
        {"task_id": "t", "code": CODE, "extra": 7},
        {"task_id": "t", "solution": CODE, "extra": 7},
        {"task_id": "Python/0", "generation": CODE, "extra": 7},
        {"task_id": "t", **CHAT},
        {"task_id": "t", "response": CHAT},
        {"task_id": "t", "response": CLAUDE},
        {"task_id": "t", "response": GEMINI},
        {"task_id": "t", "model": "m", "done": True, "response": CODE, "extra": 7},
        {"task_id": "t", "outputs": [{"text": CODE, "finish_reason": "stop", "extra": 7}]},
        {"custom_id": "t", "response": {"status_code": 200, "body": CHAT}},
        {"custom_id": "t", "result": {"type": "succeeded", "message": CLAUDE}},
        {"key": "t", "response": GEMINI},
        {"question_id": "t", "code_list": [CODE], "extra": 7},
        {"doc_id": 0, "doc": {}, "resps": [[CODE]], "extra": 7},
        {**MULTIPL_E, "extra": 7},
        {"hash": "", "eval": {"t": [{"solution": CODE, "base_status": "pass", "extra": 7}]}},
        {"eval": {"t": [{"solution": CODE, "status": "pass", "extra": 7}]}},
        {"version": 2, "eval": {}, "samples": [{"id": "t", "epoch": 1, "output": CHAT, "extra": 7}]},
    ],
)
def test_every_format_keeps_other_fields_but_not_the_code(tmp_path, record):
    path = write(tmp_path, {"a.jsonl": [record]}) / "a.jsonl"
    [(_, answer)] = read_subject_answers([path], AnswerContext(language="python"))
    kept = {field.name: field.value for field in answer.other_fields}
    assert kept["extra"] == "7"
    assert not any(value is None or "x = 1" in value for value in kept.values())


def test_a_solution_has_the_fields_and_tokens_of_all_its_records(tmp_path):
    sample = {"task_id": "HumanEval/0", "completion": CODE, "duration": 2}
    file = {"task_id": "t", "sample": 0, "code": CODE, "input_tokens": 10}
    files = {
        "samples.jsonl": [sample],
        "samples.jsonl_results.jsonl": [sample | {"duration": 9, "result": "passed", "passed": True}],
        "files.jsonl": [
            file | {"file": "a.py", "output_tokens": 1},
            file | {"file": "b.py", "output_tokens": 2},
        ],
    }
    write(tmp_path, files)
    joined, merged = (
        answer for _, answer in read_subject_answers([tmp_path / f for f in files], AnswerContext())
    )
    kept = {field.name: field.value for field in joined.other_fields}
    assert kept == {"duration": "2", "result.duration": "9", "result": "passed"}
    assert (merged.input_tokens, merged.output_tokens) == (20, 3)
