"""Local servers' responses, finish reasons, and the files of three harnesses. Their contents are made up."""

import pytest

from lintlake.study.answers.records import AnswerContext
from lintlake.study.answers.registry import is_answer_file, read_subject_answers
from lintlake.study.errors import InputError

PROMPT = "def one():\n"
RIGHT, WRONG = PROMPT + "    return 1\n", PROMPT + "    return 2\n"
TEXT = f"Here:\n```python\n{RIGHT}```"
OLLAMA = {"task_id": "a", "model": "example-1", "done": True}


def gemini(reason, **more):
    return {
        "task_id": "a",
        "candidates": [{"content": {"parts": [{"text": TEXT}]}, "finishReason": reason}],
        **more,
    }


def vllm(reason):
    return {
        "task_id": "a",
        "prompt": PROMPT,
        "outputs": [{"text": "    return 1\n", "finish_reason": reason}],
    }


@pytest.mark.parametrize(
    ("record", "status"),
    [
        (gemini(1), "complete"),
        (gemini(4), "refused"),
        (gemini(5), "errored"),
        (gemini("LANGUAGE"), "refused"),
        (gemini(9), "refused"),  # SPII
        (gemini(9, createTime="2025-01-01"), "errored"),  # Vertex AI's MALFORMED_FUNCTION_CALL
        (gemini(0), "unknown"),
        ({"task_id": "a", "response": TEXT, "finish_reason": "2.0"}, "truncated"),
        (OLLAMA | {"response": TEXT, "done_reason": "length"}, "truncated"),
        (OLLAMA | {"response": TEXT, "done_reason": "length", "language": "python"}, "truncated"),
        (OLLAMA | {"message": {"content": TEXT, "thinking": WRONG}, "done_reason": "stop"}, "complete"),
        (OLLAMA | {"response": TEXT, "done": False}, "errored"),
        ({"task_id": "a", "response": OLLAMA | {"response": TEXT, "done_reason": "unload"}}, "errored"),
        (vllm("stop"), "complete"),
        (vllm("abort"), "errored"),
        (vllm("repetition"), "truncated"),
    ],
)
def test_finish_reasons(read, record, status):
    [answer] = read(record)
    assert (answer.status, answer.files[0].code, answer.notes) == (status, RIGHT, ())


def test_a_stream_is_refused(read):
    with pytest.raises(InputError, match="piece of a stream"):
        read(*(OLLAMA | {"response": word, "done": not word} for word in ("def", " one", "")))


def logged(task_id, programs, share):
    return {
        "doc_id": 0,
        "doc": {"task_id": task_id, "prompt": PROMPT},
        "resps": [[program.removeprefix(PROMPT) for program in programs]],
        "filtered_resps": [programs],
        "filter": "create_test",
        "pass@1": share,
    }


def test_lm_eval_gives_verdicts_only_if_every_sample_has_one(read):
    agreeing = logged("a", [RIGHT, RIGHT], 1.0)
    assert [answer.passed for answer in read(agreeing, logged("b", [WRONG], 0.0))] == [True, True, False]
    answers = read(agreeing, logged("b", [RIGHT, WRONG], 0.5))
    assert [(answer.passed, len(answer.notes)) for answer in answers] == [(None, 1)] * 4


def test_lm_eval_without_a_filter(read):
    text = f"{RIGHT}[DONE]"
    line = {"doc_id": 0, "doc": {"task_id": 11}, "resps": [[text]], "filtered_resps": [text], "pass_at_1": 1}
    [answer] = read(line)
    assert (answer.task_id, answer.files[0].code, answer.passed) == ("11", RIGHT, True)


def test_lm_eval_with_two_filters_is_refused(read):
    with pytest.raises(InputError, match="one filter"):
        read(logged("a", [RIGHT], 1), logged("a", [RIGHT], 1) | {"filter": "other"})


def test_lm_evals_likelihoods_are_no_answers(save):
    assert not is_answer_file(save("log.jsonl", {"doc_id": 0, "doc": {}, "resps": [[[-1.5, False]]]}))


GENERATED = {"question_id": "a", "output_list": [TEXT, WRONG], "code_list": [RIGHT, WRONG]}
SAMPLES = [{"task_id": "a", "solution": code} for code in (RIGHT, WRONG)]
CALIBRATED = {
    "eval": {
        "a": [
            {"solution": f"import os\n{PROMPT}\n    pass\n{code}", "status": status}
            for code, status in ((RIGHT, "pass"), (WRONG, "timeout"))
        ]
    }
}


@pytest.mark.parametrize(
    "files",
    [
        {"run.json": [[GENERATED]], "run_eval_all.json": [[GENERATED | {"graded_list": [True, False]}]]},
        {"run_eval_results.json": [CALIBRATED]},
        {
            "run.jsonl": [{"task_id": "a", "solution": TEXT}] * 2,
            "run-sanitized-calibrated.jsonl": SAMPLES,
            "run-sanitized-calibrated_eval_results.json": [CALIBRATED],
        },
    ],
)
def test_a_runs_files_count_each_sample_once(save, files):
    paths = [save(name, *records) for name, records in files.items()]
    answers = [answer for _, answer in read_subject_answers(paths, AnswerContext())]
    assert [(answer.files[0].code, answer.passed) for answer in answers] == [(RIGHT, True), (WRONG, False)]


def test_lists_of_different_lengths_are_refused(read):
    with pytest.raises(InputError, match="'graded_list' has 1 items"):
        read([GENERATED | {"graded_list": [True]}])
