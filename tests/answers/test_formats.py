"""Files in the shapes that harnesses and providers write. Their contents are made up."""

import io
import json
import random
import re
import struct
import zipfile
import zlib
from pathlib import Path

import pytest
import zstandard
from answers.prompted import prompted_files

from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.registry import FORMATS, is_answer_file, read_subject_answers
from lintlake.study.errors import InputError
from lintlake.study.tasks import read_tasks

PROMPT = "def one():\n"
RIGHT, WRONG = "    return 1\n", "    return 2\n"
CODE = PROMPT + RIGHT
TEXT = f"Here:\n```python\n{CODE}```"
DRAFT = "```python\ndef draft(): pass\n```"
JAVA_PROMPT = "import java.util.*;\nclass Problem {\n    public static long one() {\n"
JAVA_TESTS = "    }\n    public static void main(String[] args) {\n    }\n}\n"
JAVA_BODIES = ["        return 1;", "        return"]


def chat(*choices):
    return {
        "object": "chat.completion",
        "model": "example-1",
        "choices": [{"index": n, "message": m, "finish_reason": why} for n, (m, why) in enumerate(choices)],
        "usage": {"prompt_tokens": 5, "completion_tokens": 9},
    }


CHAT = chat(({"content": TEXT, "refusal": None}, "stop"))
RESPONSE = {
    "object": "response",
    "model": "example-1",
    "status": "completed",
    "incomplete_details": None,
    "output": [
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": DRAFT}]},
        {"type": "message", "content": [{"type": "output_text", "text": TEXT}]},
    ],
    "usage": {"input_tokens": 5, "output_tokens": 9},
}
MESSAGE = {
    "type": "message",
    "model": "example-1",
    "content": [
        {"type": "thinking", "thinking": DRAFT},
        {"type": "text", "text": TEXT[:20]},
        {"type": "text", "text": TEXT[20:]},
    ],
    "stop_reason": "end_turn",
    "usage": {"input_tokens": 2, "cache_read_input_tokens": 3, "output_tokens": 9},
}
GEMINI = {
    "candidates": [
        {"content": {"parts": [{"text": DRAFT, "thought": True}, {"text": TEXT}]}, "finishReason": "STOP"}
    ],
    "modelVersion": "example-1",
    "usageMetadata": {"promptTokenCount": 5, "candidatesTokenCount": 6, "thoughtsTokenCount": 3},
}
GEMINI_SDK = json.loads(re.sub(r"(?<=[a-z])[A-Z]", lambda m: f"_{m[0].lower()}", json.dumps(GEMINI)))
INSPECT_HEADER = {"version": 2, "status": "success", "eval": {"task": "ones", "model": "example-1"}}
INSPECT_SAMPLE = {
    "id": "a",
    "epoch": 1,
    "output": {
        "choices": [
            {
                "message": {
                    "content": [
                        {"type": "reasoning", "reasoning": DRAFT},
                        {"type": "text", "text": "attachment://f0"},
                    ]
                },
                "stop_reason": "stop",
            }
        ],
        "usage": {"input_tokens": 5, "output_tokens": 9},
    },
    "scores": {"verify": {"value": "C", "answer": "altered"}},
    "metadata": {"Topic": ["Maths", "Basics"], "test": "assert one()"},
    "attachments": {"f0": TEXT},
}
MULTIPL_E = {"name": "a", "language": "java", "prompt": JAVA_PROMPT, "tests": JAVA_TESTS}
MULTIPL_E_RESULT = {"program": f"{JAVA_PROMPT}{JAVA_BODIES[0]}\n{JAVA_TESTS}", "status": "OK", "exit_code": 0}


def batch_line(custom_id, body=CHAT, status=200):
    return {
        "id": "r",
        "custom_id": custom_id,
        "response": {"status_code": status, "body": body},
        "error": None,
    }


def eval_results(*outcomes):
    results = [{"solution": code, "base_status": base, "plus_status": plus} for code, base, plus in outcomes]
    return {"date": "today", "hash": "0", "eval": {"a": results}}


def eval_archive(*samples, zstd=True):
    members = {"header.json": INSPECT_HEADER} | {
        f"samples/{n}.json": sample for n, sample in enumerate(samples)
    }
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, value in members.items():
            data = json.dumps(value).encode()
            archive.writestr(
                name, zstandard.compress(data) if zstd else data, None if zstd else zipfile.ZIP_DEFLATED
            )
            if zstd:  # `zipfile` cannot write method 93, so the stored member is relabelled
                member = archive.getinfo(name)
                member.compress_type, member.file_size, member.CRC = 93, len(data), zlib.crc32(data)
                struct.pack_into("<H", saved.getbuffer(), member.header_offset + 8, 93)
    return saved.getvalue()


ONE_ANSWER = {
    "chat": CHAT | {"task_id": "a"},
    "chat under a record": {"task_id": "a", "response": CHAT},
    "response": RESPONSE | {"task_id": "a"},
    "message": MESSAGE | {"task_id": "a"},
    "Gemini": GEMINI | {"task_id": "a"},
    "Gemini SDK": GEMINI_SDK | {"task_id": "a"},
    "OpenAI batch of chats": batch_line("a"),
    "OpenAI batch of responses": batch_line("a#0", RESPONSE),
    "Anthropic batch": {"custom_id": "a-sample-0", "result": {"type": "succeeded", "message": MESSAGE}},
    "Gemini batch": {"key": "a", "response": GEMINI},
    "Inspect JSON": INSPECT_HEADER | {"samples": [INSPECT_SAMPLE]},
    "Inspect with Zstandard": eval_archive(INSPECT_SAMPLE),
    "Inspect with deflate": eval_archive(INSPECT_SAMPLE, zstd=False),
}


@pytest.fixture
def together(save):
    def read(files, **context):
        paths = [save(name, *records) for name, records in files.items()]
        assert all(map(is_answer_file, paths))
        context = AnswerContext(**{"prompts": {"a": PROMPT}} | context)
        return [answer for _, answer in read_subject_answers(paths, context)]

    return read


@pytest.mark.parametrize("content", ONE_ANSWER.values(), ids=ONE_ANSWER)
def test_one_answer_from_each_provider(together, content):
    [answer] = together({"saved": [content]})
    assert (answer.task_id, answer.sample, answer.status) == ("a", 0, "complete")
    assert (prompted_files(answer), answer.response, answer.prose) == (
        [("solution.py", CODE, 1)],
        TEXT,
        "Here:",
    )
    assert (answer.model, answer.input_tokens, answer.output_tokens) == ("example-1", 5, 9)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (chat(({"content": None}, "length")), "truncated"),
        (chat(({"content": None, "refusal": "No."}, "stop")), "refused"),
        (chat(({"content": None}, "content_filter")), "refused"),
        (chat(), "empty"),
        (
            RESPONSE | {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}},
            "truncated",
        ),
        (RESPONSE | {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}}, "refused"),
        (
            RESPONSE | {"output": [{"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}]},
            "refused",
        ),
        (RESPONSE | {"status": "failed", "output": []}, "errored"),
        (MESSAGE | {"stop_reason": "model_context_window_exceeded"}, "truncated"),
        (MESSAGE | {"stop_reason": "refusal", "content": []}, "refused"),
        ({"candidates": [{"finishReason": "MAX_TOKENS"}]}, "truncated"),
        ({"candidates": [{"finishReason": "RECITATION"}]}, "refused"),
        ({"promptFeedback": {"blockReason": "OTHER"}}, "refused"),
        ({"error": {"message": "Rate limit reached"}}, "errored"),
        (chat(({"content": TEXT}, "error")), "errored"),
        (chat(({"content": TEXT}, "insufficient_system_resource")), "errored"),
        (chat(({"content": ""}, None)), "errored"),
        (chat(({"content": ""}, "stop")), "empty"),
        (chat(({"content": TEXT}, None)), "unknown"),
        (chat() | {"error": {"code": 502}}, "errored"),
        (MESSAGE | {"stop_reason": None, "content": []}, "errored"),
        (MESSAGE | {"stop_reason": "end_turn", "content": []}, "empty"),
        ({"candidates": [{"finishReason": "OTHER", "content": {"parts": [{"text": TEXT}]}}]}, "errored"),
        ({"candidates": [{"finish_reason": "FinishReason.MALFORMED_RESPONSE"}]}, "errored"),
        ({"usageMetadata": {"promptTokenCount": 5}}, "errored"),
        ({"response": TEXT, "finish_reason": "insufficient_system_resource"}, "errored"),
    ],
)
def test_how_a_response_ended(read, body, status):
    assert [(a.task_id, a.status) for a in read(body, task_id="a")] == [("a", status)]


def test_a_response_needs_a_task(read):
    with pytest.raises(InputError, match=r"no 'task_id'.*\{task\}"):
        read(CHAT)


def test_each_choice_is_a_sample(read):
    two = chat(({"content": TEXT}, "stop"), ({"content": ""}, "length"))
    answers = read(batch_line("a#2", two), batch_line("a#1", {}, 500), batch_line("a#0", two))
    statuses = {answer.sample: answer.status for answer in answers}
    assert statuses == {0: "complete", 1: "truncated", 2: "errored", 4: "complete", 5: "truncated"}
    assert {answer.output_tokens for answer in answers} == {None}


def test_a_failed_request_keeps_its_row_until_it_is_retried(together):
    failures = [{"custom_id": name, "response": None, "error": {"code": "batch_expired"}} for name in "ab"]
    answers = together({"errors.jsonl": failures, "output.jsonl": [batch_line("a")]})
    assert [(a.task_id, a.sample, a.status) for a in answers] == [("b", 0, "errored"), ("a", 0, "complete")]


@pytest.mark.parametrize(
    "line", [{"custom_id": "a", "result": {"type": "expired"}}, {"key": "a", "error": {"code": 8}}]
)
def test_other_failed_batch_lines(read, line):
    assert [answer.status for answer in read(line)] == ["errored"]


@pytest.mark.parametrize(
    ("ids", "tasks", "expected"),
    [
        (["Java/0#3", "b::1", "c__2", "d-sample-4"], [], [("Java/0", 3), ("b", 1), ("c", 2), ("d", 4)]),
        (["task-7"], [], [("task-7", 0)]),
        (["task-7"], ["task-7"], [("task-7", 0)]),
        (
            ["task-7-2", "task-7_s1", "task-7-run-3"],
            ["task-7"],
            [("task-7", 2), ("task-7", 1), ("task-7", 3)],
        ),
        (["Java_0_1", "Java-0"], ["Java/0"], [("Java/0", 1), ("Java/0", 0)]),
        (["a-1", "a-1-1"], ["a", "a-1"], [("a", 1), ("a-1", 1)]),
        (["a", "a-1"], ["a", "a-1"], [("a", 0), ("a-1", 0)]),
    ],
)
def test_custom_ids(read, ids, tasks, expected):
    assert [(a.task_id, a.sample) for a in read(*map(batch_line, ids), task_ids=tasks)] == expected


def test_an_ambiguous_custom_id_is_refused(read):
    with pytest.raises(InputError, match="could be that task, or sample 1 of 'a'"):
        read(*map(batch_line, ["a", "a-1", "a-2"]), task_ids=["a", "a-1"])


SAMPLES = [{"task_id": "a", "completion": body} for body in (RIGHT, WRONG)]
RESULTS = [
    SAMPLES[0] | {"result": "passed", "passed": True},
    SAMPLES[1] | {"result": "failed: ", "passed": False},
]
SOLUTIONS = [{"task_id": "a", "solution": PROMPT + body} for body in (RIGHT, WRONG)]
RAW = [{"task_id": "a", "solution": f"Here:\n```python\n{PROMPT}{body}```"} for body in (RIGHT, WRONG)]
EVALUATED = [eval_results((CODE, "pass", "pass"), (PROMPT + WRONG, "pass", "fail"))]
GENERATIONS = [{"task_id": "a", "prompt": PROMPT, "generation": body} for body in (RIGHT, WRONG)]
JUDGED = [GENERATIONS[n] | {"completion_id": n, "result": "", "passed": n == 0} for n in (1, 0)]
EARLY = {"files": [CODE, PROMPT + WRONG], "base": [["success", []], ["failed", []]], "plus": []}
RUNS = {
    "HumanEval": {"s.jsonl": SAMPLES, "s.jsonl_results.jsonl": RESULTS},
    "HumanEval results first and reordered": {"r.jsonl": RESULTS[::-1], "s.jsonl": SAMPLES},
    "HumanEval results alone": {"s.jsonl_results.jsonl": RESULTS},
    "EvalPlus": {"x.eval_results.json": EVALUATED, "x.jsonl": SOLUTIONS, "x.raw.jsonl": RAW},
    "EvalPlus sanitised later": {"x-sanitized.jsonl": SOLUTIONS, "x.jsonl": RAW, "r.json": EVALUATED},
    "EvalPlus completions": {"x.jsonl": SAMPLES, "x_eval_results.json": EVALUATED},
    "EvalPlus results alone": {"eval_results.json": EVALUATED},
    "EvalPlus base only": {"r.json": [eval_results((CODE, "pass", None), (PROMPT + WRONG, "timeout", None))]},
    "early EvalPlus": {"x.jsonl": SOLUTIONS, "r.json": [{"hash": "0", "eval": {"a": EARLY}}]},
    "HumanEval-X": {"s.jsonl": GENERATIONS, "s_results.jsonl": JUDGED},
    "HumanEval-X results alone": {"s_results.jsonl": JUDGED},
}


@pytest.mark.parametrize("files", RUNS.values(), ids=RUNS)
def test_results_join_their_samples(together, files):
    assert sorted((a.sample, prompted_files(a), a.passed) for a in together(files)) == [
        (0, [("solution.py", PROMPT + RIGHT, 1)], True),
        (1, [("solution.py", PROMPT + WRONG, 1)], False),
    ]


def test_a_sanitised_sample_keeps_its_raw_response(together):
    answer = together(RUNS["EvalPlus"])[0]
    assert (answer.response, answer.prose) == (TEXT, "Here:")


def test_a_verdict_on_other_code_is_refused(together):
    with pytest.raises(InputError, match=r"code that s\.jsonl does not hold"):
        together({"s.jsonl": SAMPLES[:1], "r.jsonl": RESULTS[1:]})


def test_multipl_e_is_closed_and_has_no_tests(together):
    results = [MULTIPL_E | {"results": [MULTIPL_E_RESULT]}]  # an interrupted run
    answers = together({"a.json": [MULTIPL_E | {"completions": JAVA_BODIES}], "a.results.json": results})
    assert [(a.sample, a.passed, a.compiled) for a in answers] == [(0, True, True), (1, None, None)]
    assert prompted_files(answers[0]) == [
        ("Problem.java", f"{JAVA_PROMPT}        return 1;\n    }}\n}}\n", 3)
    ]
    assert together({"a.results.json": results}) == answers[:1]


def test_bigcode_goes_by_position(read, save):
    generations = [[CODE, PROMPT + WRONG], [PROMPT]]
    answers = read(generations, task_ids=["a", "b"], prompts={"a": PROMPT, "b": PROMPT})
    assert [(a.task_id, a.sample, a.status) for a in answers] == [
        ("a", 0, "unknown"),
        ("a", 1, "unknown"),
        ("b", 0, "empty"),
    ]
    assert prompted_files(answers[0]) == [("solution.py", CODE, 1)]
    with pytest.raises(InputError, match="only by position"):
        read(generations, task_ids=["a", "b", "c"])
    save("evaluation_results.json", {"config": {"limit_start": 1}})
    assert [answer.task_id for answer in read(generations, task_ids=["a", "b", "c"])] == ["b", "b", "c"]


def test_inspect_epochs_scores_and_metadata(read):
    wrong = INSPECT_SAMPLE | {"epoch": 2, "scores": {"verify": {"value": "I"}}}
    failed = {"id": 7, "epoch": 1, "error": {"message": "Timed out"}}
    answers = read(eval_archive(INSPECT_SAMPLE, wrong, failed))
    assert [(a.task_id, a.sample, a.status, a.passed) for a in answers] == [
        ("a", 0, "complete", True),
        ("a", 1, "complete", False),
        ("7", 0, "errored", None),
    ]
    assert answers[0].scenario == (("topic", "Maths"), ("topic", "Basics"))


def test_an_inspect_mark_on_a_scale_is_no_verdict(read):
    samples = [INSPECT_SAMPLE | {"epoch": n, "scores": {"stars": {"value": n}}} for n in (1, 4)]
    assert [answer.passed for answer in read(INSPECT_HEADER | {"samples": samples})] == [None, None]


def test_the_docs_list_every_format():
    page = (Path(__file__).parents[2] / "docs/model-output.md").read_text(encoding="utf-8")
    section = page.partition("\n## Formats\n")[2].partition("\n#")[0]
    assert sorted(re.findall(r"^\| \*\*(.+?)\*\*", section, re.MULTILINE)) == sorted(f.name for f in FORMATS)


ODD_VALUES = [
    None,
    "",
    "\ud800\0",
    "```",
    "../x",
    -1,
    1e400,
    10**30,
    0.5,
    True,
    [],
    {},
    [None],
    [[1]],
    [{}],
    {"a": 1},
]
SEEDS = [
    *([content] for content in ONE_ANSWER.values()),
    *(SAMPLES, RESULTS, SOLUTIONS, RAW, EVALUATED, JUDGED, [[[CODE]]], [{"hash": "0", "eval": {"a": EARLY}}]),
    [MULTIPL_E | {"completions": JAVA_BODIES}],
    [MULTIPL_E | {"results": [MULTIPL_E_RESULT]}],
    [{"task_id": "a", "sample": 0, "file": name, "code": CODE, "passed": 1} for name in ("a.py", "b.py")],
    [{"task_id": "a", "response": f"<think>x</think>{TEXT}\nUsage:\n```java\nclass A {{}}\n```\n{DRAFT}"}],
    [
        {
            "problemID": "a",
            "includedTopics": ["x"],
            "parts": [{"type": "text", "content": "y"}],
            "solution": [{}],
        }
    ],
    [b'task_id;code;level\na;"x = 1";1,5\n'],
]


def mutated(value, chance):
    """The value with one part changed."""
    if isinstance(value, bytes | str) and value and (isinstance(value, bytes) or chance.random() < 0.6):
        start, other = chance.randrange(len(value)), chance.randrange(len(value))
        return (
            value[:start] + value[other : other + chance.randrange(9)] + value[start + chance.randrange(9) :]
        )
    if isinstance(value, dict | list) and value and chance.random() < 0.9:
        copy = value.copy()
        key = chance.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if chance.random() < 0.15:
            del copy[key]
        else:
            copy[key] = mutated(copy[key], chance)
        return copy
    return chance.choice(ODD_VALUES)


def check_mutants(save, seed, count):
    chance, outcomes = random.Random(seed), set()
    context = AnswerContext(prompts={"a": PROMPT}, task_ids=["a"])
    for _ in range(count):
        records = [mutated(record, chance) for record in chance.choice(SEEDS)]
        path = save("mutant", *(json.dumps(r) if isinstance(r, str) else r for r in records))
        is_answer_file(path)
        for reader in (read_tasks, lambda path: read_subject_answers([path], context)):
            try:
                text = repr(reader(path))
                outcomes.add("read")
            except InputError as error:
                text = repr(str(error))
                outcomes.add("refused")
            assert not re.search(r"(?<!\\)\\(?:ud800|x00)", text)
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_file_is_read_or_refused(save, seed):
    check_mutants(save, seed, 400)
