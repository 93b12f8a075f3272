"""Benchmarks' fragments and results in languages other than Java and Python."""

import json

import pytest

from lintlake.runners.generation.new_study import from_benchmark
from lintlake.study.errors import InputError
from support import lintlake, rows, write

GO_PROMPT = 'import (\n    "fmt"\n    "math"\n)\n\n// Its size.\nfunc Size(a float64) string {\n'
GO_BODY = "    return strconv.Itoa(int(math.Abs(a)))\n}\n"
GO_FILE = (
    'package main\n\nimport "strconv"\nimport (\n    "math"\n)\n\n'
    f"// Its size.\nfunc Size(a float64) string {{\n{GO_BODY}"
)
CSHARP = "class Problem {\n    // One.\n    public static long One() {\n"


def code_of(answers):
    [answer] = answers
    [file] = answer.files
    return file.code


def started_from(path):
    files = from_benchmark(path, None, [], 0, balanced=False).files
    task, reference = (
        json.loads(files[name]) for name in ("tasks.jsonl", "subjects/reference/samples.jsonl")
    )
    return task, reference["code"], files["study.toml"]


def test_a_go_reference_and_a_completion_become_the_same_whole_file(read, save):
    setup, test = 'package main\n\nimport (\n    "testing"\n)\n', "func TestSize(t *testing.T) {}\n"
    row = {"task_id": "Go/0", "prompt": GO_PROMPT}
    path = save("go.jsonl", {**row, "canonical_solution": GO_BODY, "test_setup": setup, "test": test})
    task, reference, _ = started_from(path)
    assert (reference, task["test"]) == (GO_FILE, f"{setup}\n{test}")
    assert code_of(read({**row, "generation": GO_BODY})) == GO_FILE


def test_go_that_a_model_wrote_whole_keeps_its_own_imports(read):
    code = 'import "fmt"\n\nfunc Size(a float64) string {\n    return ""\n}\n'
    answers = read({"task_id": "Go/0", "prompt": GO_PROMPT, "generation": f"```go\n{code}```"})
    assert code_of(answers) == f"package main\n\n{code}"


def test_a_rust_prompt_that_is_only_a_comment_gets_its_declaration(save):
    declaration = "".join(f"use std::{name};\n" for name in ["cmp", "mem", "ops", "any", "fmt"])
    declaration += "fn same<'a>(a: &'a str) -> &'a str {\n"
    row = {"prompt": "/* The same. */\n", "declaration": declaration, "canonical_solution": "a\n}\n"}
    task, reference, settings = started_from(save("rust.jsonl", {"task_id": "Rust/0", **row}))
    assert reference == f"/* The same. */\n{declaration}a\n}}\n" == task["prompt"] + "a\n}\n"
    assert "prompt_lines = true" in settings


def test_a_function_that_is_written_again_is_not_joined_to_its_prompt(read):
    again = "int one() {\n    return 1;\n}\n"
    assert (
        code_of(read({"task_id": "CPP/0", "prompt": "int one(){\n// One.\n", "generation": again})) == again
    )


def test_bigcodes_open_cpp_is_closed(read):
    program = "#include<assert.h>\n#include<bits/stdc++.h>\nlong one() {\n    return 1;"
    assert code_of(read([[program]], task_ids=("one",))) == f"{program}\n}}\n"


@pytest.mark.parametrize(("module", "passed"), [("example.org/asserts", None), ("example.org/own", False)])
def test_a_module_that_only_the_tests_need_is_not_the_answers_fault(read, module, passed):
    result = f"failed: main_test.go:5:5: no required module provides package {module}: go.mod file not found"
    code = 'import "example.org/own"\n\nfunc One() int { return own.One }\n'
    [answer] = read({"task_id": "Go/0", "generation": code, "result": result, "passed": False})
    assert answer.passed is passed


def test_details_lose_their_tests_and_keep_their_prompt(read):
    body = "        return 1;\n    }\n"
    tests = "    public static void Main(string[] args) {\n    Debug.Assert(One() == (1L));\n    }\n\n}\n"
    result = {"task_id": "one", "completion_id": 3, "result": "passed", "passed": True}
    [answer] = read({"one": [[3, {**result, "code": CSHARP + body + tests}]]})
    assert answer.files == (("solution.cs", f"{CSHARP}{body}}}\n"),)
    assert (answer.sample, answer.passed, answer.prompt) == (3, True, CSHARP)
    with pytest.raises(InputError, match="'one', result 3: its 'code' has none of the tests"):
        read({"one": [[3, {**result, "code": CSHARP + body}]]})


def test_published_verdicts_are_reproduced(shared_data, tmp_path):
    data = shared_data / "languages"
    published = {
        "multipl-e-qwen/7b-base/humaneval-js-details.json": ("javascript", 97, 161),
        "multipl-e-qwen/7b-base/humaneval-ts-details.json": ("typescript", 102, 159),
        "multipl-e-qwen/7b-base/humaneval-cpp-details.json": ("cpp", 100, 161),
        "multipl-e-qwen/7b-base/humaneval-cs-details.json": ("csharp", 96, 158),
        "humaneval-x-gpt/samples_cpp_results_GPT3.5.jsonl": ("cpp", 40, 164),
        "humaneval-x-gpt/samples_cpp_results_GPT4o.jsonl": ("cpp", 126, 164),
        "humaneval-x-gpt/samples_js_results.jsonl": ("javascript", 130, 164),
        "humaneval-x-gpt/samples_go_results.jsonl": ("go", 0, 0),  # its machine lacked a module
    }
    files = {
        f"subjects/run{at}/{(data / name).name}": (data / name).read_bytes()
        for at, name in enumerate(published)
    }
    # One file that only a compiler could read leaves its solution's measures unknown.
    files["subjects/macros/code/t/a.c"] = "int one(void) { return 1; }\n"
    files["subjects/macros/code/t/b.c"] = "#define BEGIN {\nint two(void) BEGIN return 2; }\n"
    study = write(tmp_path, {"study.toml": "", **files})
    lintlake("build", study)
    counts = """select min(language), count(*) filter (is_correct), count(is_correct) from fct_solutions
        where subject like 'run%' group by subject order by subject"""
    assert rows(study, counts) == list(published.values())
    assert rows(study, "from fct_solutions select task_id where is_correct and parses is not true") == []
    in_doubt = "select parses, compiles, cyclomatic, loc from fct_solutions where subject = 'macros'"
    assert rows(study, in_doubt) == [(None, None, None, 3)]
