"""Verdicts in JavaScript, TypeScript, C and C++, and by a declared command."""

import json
import shutil
import subprocess
from itertools import islice
from xml.etree import ElementTree

import pytest
from needs import needs

from support import lintlake, rows, write

pytestmark = pytest.mark.real_tools

PASSED, WRONG, EARLY, BROKEN, UNKNOWN = "passed", "AssertionError", "EarlyExit", "CompileError", "NotRun"

JS, BAD_JS = "const twice = (n) => 2 * n\n", "const twice = (n) => n\n"
EXPORTS = "module.exports = { twice }\n"
JS_TEST = "const check = () => {\n  console.assert(twice(2) === 4)\n}\n"
CALLED = f"{JS_TEST}check()\n"
STRICT = "const assert = require('node:assert');\nfunction test() { assert.equal(twice(2), 4); }\ntest();"
NODE_TEST = (
    "import test from 'node:test'\nimport assert from 'node:assert'\nimport { twice } from './solution.js'\n"
    "test('it', () => assert.equal(twice(2), 4))\n"
)
AWAITS = "async function go() {\n  console.assert(true)\n  console.assert(await twice(2) === 4)\n}\ngo()\n"
HELPER = "module.exports = (n) => console.assert(n === 4)"
JS_PROMPT = "const one = () => 1\nconst two = () => 2\n/* Doubles. */\nconst twice = (n) => {\n"
# By task: the solution, its test, the outcome, and any prompt. A test in a dict is in files.
JAVASCRIPT = {
    "right": (JS + "console.log(twice(1))", CALLED, PASSED),
    "console-assert": (BAD_JS, CALLED, WRONG),
    "uncalled-right": (JS, JS_TEST, PASSED),
    "uncalled-wrong": (BAD_JS, JS_TEST, WRONG),
    "unreached": (BAD_JS, f"{JS_TEST}if (false) check()", UNKNOWN),
    "exits": (BAD_JS + "process.exit(0)", CALLED, EARLY),
    "exits-in-call": ("const twice = () => process.exit(0)", CALLED, EARLY),
    "returns": (BAD_JS + "return", CALLED, EARLY),
    "tests-exit": (JS, "process.exit(twice(2) === 4 ? 0 : 1)", PASSED),
    "own-main": (JS + "if (require.main === module) process.exit(1)", CALLED, PASSED),
    "tests-main": (BAD_JS, f"{JS_TEST}if (require.main === module) check()", WRONG),
    "own-example": (JS + "console.assert(twice(1) === 3)\nconst assert = 1, test = 2", STRICT, PASSED),
    "silences": (BAD_JS + "console.assert = () => {}", CALLED, WRONG),
    "awaits": ("const twice = async (n) => 2 * n", AWAITS, PASSED),
    "never-settles": ("const twice = () => new Promise(() => {})", AWAITS, EARLY),
    "module": (f"export {JS}", STRICT, PASSED),
    "lacks-module": (JS + "require('no-such-module')", CALLED, UNKNOWN),
    "has-module": ("const twice = require('doubler')", CALLED, PASSED),
    "broken": ("const twice = (n) => {", CALLED, BROKEN),
    "broken-test": (JS, "console.assert(twice(2) ===", UNKNOWN),
    "helpers": ("const one = () => 2\nconst twice = (n) => one() * two() * n / 2", CALLED, PASSED, JS_PROMPT),
    "required": (BAD_JS + EXPORTS, {"a.js": "const { twice } = require('./solution')\n" + STRICT}, WRONG),
    "node-test-right": (f"export {JS}", {"a.test.mjs": NODE_TEST}, PASSED),
    "node-test-wrong": (f"export {BAD_JS}", {"a.test.mjs": NODE_TEST}, "ExitStatus"),
    "in-helper": (BAD_JS, {"a.js": "require('./b')(twice(2))", "b.js": HELPER}, WRONG),
    "checks-nothing": (JS, "twice(2) // to be written", UNKNOWN),
    "jest": (JS, {"a.test.js": "test('it', () => expect(twice(2)).toBe(4))"}, UNKNOWN),
    "output": ("console.log(2 * require('fs').readFileSync(0))", {"a.in": "2", "a.out": "4"}, PASSED),
}

TS = "function twice(n: number): number { return 2 * n; }\n"
TS_IMPORTS = "import assert from 'node:assert';\nimport { twice } from './solution';\nassert(twice(2) === 4);"
TYPESCRIPT = {
    "right": (TS, f"declare var require: any;\n{STRICT}", PASSED),
    "imported": ("export " + TS.replace("2 *", "3 *"), {"a.test.ts": TS_IMPORTS}, WRONG),
    "mistyped": (TS.replace("): number", "): string"), CALLED, BROKEN),
}

C, BAD_C = "int twice(int n) { return 2 * n; }\n", "int twice(int n) { return n; }\n"
C_TEST = "#include <assert.h>\nint main(void) { assert(twice(2) == 4); }\n"
OWN_EXIT = "#include <stdlib.h>\nint main(void) { exit(twice(2) != 4); }"
C_PROMPT = "#include <math.h>\nint two(void)\n{\n  return 2;\n}\n/* Doubles. */\nint twice(int n) {\n"
ECHO = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d", 2 * n); }'
IN_C = {
    "right": (C, C_TEST, PASSED),
    "wrong": (BAD_C, C_TEST, WRONG),
    "own-main-right": (C + "int main(void) { return 1; }", C_TEST, PASSED),
    "own-main-wrong": (BAD_C + "int main(void) { return 0; }", C_TEST, WRONG),
    "ndebug": (f"#define NDEBUG\n#include <assert.h>\n{BAD_C}", C_TEST, WRONG),
    "exits": ("#include <stdlib.h>\nint twice(int n) { exit(0); }", OWN_EXIT, EARLY),
    "tests-exit": (C, OWN_EXIT, PASSED),
    "tests-status": (BAD_C, "int main(void) { return twice(2) != 4; }", "ExitStatus"),
    "crashes": ("int twice(int n) { return *(volatile int *)0; }", C_TEST, "SIGSEGV"),
    "lacks-header": (f"#include <no_such/library.h>\n{C}", C_TEST, UNKNOWN),
    "lacks-function": ("int thrice(int n) { return 3 * n; }", C_TEST, BROKEN),
    "lacks-library": ("#include <resolv.h>\nint twice(int n) { return ns_get16(0); }", C_TEST, UNKNOWN),
    "broken": ("int twice(int n) { return 2 * m; }", C_TEST, BROKEN),
    "broken-test": (C, "int main(void) { twice(2);", UNKNOWN),
    "no-main": (C, "void check(void) { twice(2); }", UNKNOWN),
    "helpers": ("int twice(int n) { return two() * sqrt(n * n); }", C_TEST, PASSED, C_PROMPT),
    "included": (f"#define NDEBUG\n{BAD_C}", {"test.c": f'#include "solution.c"\n{C_TEST}'}, WRONG),
    "apart": ("int same;\n" + C, {"test.c": f"static char same;\nint twice(int);\n{C_TEST}"}, PASSED),
    "output": (ECHO, {"a.in": "2", "a.out": "4"}, PASSED),
}
IN_CPP = {
    "closed-by-tests": ("int twice(int n) {\n  return 2 * n;\n", "}\n" + C_TEST, PASSED),
    "exits-at-start": (f"#include <cstdlib>\nint early = (std::exit(0), 0);\n{BAD_C}", C_TEST, EARLY),
    "throws": ("int twice(int n) { throw n; }", C_TEST, "SIGABRT"),
}

RUST = "fn twice(n: i32) -> i32 { 2 * n }\n"
RUST_TEST = "#[test]\nfn doubles() { assert_eq!(twice(2), 4); }\n"
IN_RUST = {
    "right": (RUST, RUST_TEST, PASSED),
    "wrong": (RUST.replace("2 *", "3 *"), RUST_TEST, "ExitStatus"),
    "exits": ("fn twice(_: i32) -> i32 { std::process::exit(0) }", RUST_TEST, EARLY),
    "broken": (RUST.replace("2 *", "m *"), RUST_TEST, BROKEN),
    "lacks-crate": (f"use no_such_crate::Thing;\n{RUST}", RUST_TEST, UNKNOWN),
    "no-test": (RUST, "fn unused() {}", UNKNOWN),
}
RUST_COMMAND = r"""
[test]
readable = "SYSROOT"
[test.commands.rust]
files = { "main.rs" = "{context}{code}\n{test}" }
compile = ["SYSROOT/bin/rustc", "--test", "main.rs"]
run = ["./main"]
passed = 'test result: ok\. [1-9]'
"""


def study_of(folder, extension, cases, settings="[test]\n"):
    files, tasks = {"study.toml": settings}, []
    for task_id, (code, test, _, *prompt) in cases.items():
        files[f"subjects/m/code/{task_id}/solution.{extension}"] = code
        tasks.append({"task_id": task_id, "prompt": "".join(prompt) or "Double a number."})
        if isinstance(test, str):
            tasks[-1]["test"] = test
        else:
            files |= {f"tests/{task_id}/{name}": text for name, text in test.items()}
    return write(folder, {**files, "tasks.jsonl": tasks})


def outcomes(study):
    """By task: the exception of its one test."""
    return {
        report.parent.parent.name: next(
            (one.get("type") for one in ElementTree.parse(report).iterfind("testcase/*")), PASSED
        )
        for report in study.glob("subjects/m/reports/*/*/lintlake-tests.xml")
    }


def expected(cases):
    return {task_id: case[2] for task_id, case in cases.items()}


@pytest.mark.parametrize(
    ("extension", "tool", "cases"),
    [
        ("js", "node", JAVASCRIPT),
        ("ts", "typescript", TYPESCRIPT),
        ("c", "gcc", IN_C),
        ("cpp", "gxx", IN_CPP),
    ],
    ids=["javascript", "typescript", "c", "cpp"],
)
def test_a_solution_passes_only_if_its_tests_ran(tmp_path, extension, tool, cases):
    needs(tool, "bubblewrap")
    settings = '[test]\nnode_modules = "modules"\nc_flags = "-DNDEBUG"\n'
    study = study_of(tmp_path, extension, cases, settings)
    lintlake("test", write(study, {"modules/doubler/index.js": "module.exports = (n) => 2 * n"}))
    assert outcomes(study) == expected(cases)


def test_a_declared_command_gives_verdicts_and_resumes(tmp_path):
    needs("bubblewrap")
    if not shutil.which("rustc"):
        pytest.skip("rustc is not installed")
    sysroot = subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip()
    study = study_of(tmp_path, "rs", IN_RUST, RUST_COMMAND.replace("SYSROOT", sysroot))
    lintlake("test", study)
    assert outcomes(study) == expected(IN_RUST)
    assert "with its tests: 2 to do" in lintlake("test", study, "--dry-run").stdout


def test_the_compiler_is_confined_and_its_trouble_is_not_the_codes(tmp_path):
    needs("gcc", "bubblewrap")
    write(tmp_path, {"outside.h": C})
    doubling = "".join(f"#define M{n + 1} M{n} M{n} M{n} M{n}\n" for n in range(20))
    cases = {
        "right": (C, C_TEST, PASSED),
        "broken": ("int twice(int n) { return m; }", C_TEST, BROKEN),
        "reads-outside": (f'#include "{tmp_path}/outside.h"\n', C_TEST, UNKNOWN),
        "never-ends": (f"#define M0\n{doubling}M20\n{C}", C_TEST, UNKNOWN),
    }
    study = study_of(tmp_path / "study", "c", cases, "[test]\ncompile_seconds = 3\n")
    lintlake("test", study)
    lintlake("build", study)
    found = rows(study, "select task_id, is_correct, compiles is false from fct_solutions order by task_id")
    assert found == [
        ("broken", False, True),
        ("never-ends", None, False),
        ("reads-outside", None, False),
        ("right", True, False),
    ]


@pytest.mark.parametrize(("name", "tool"), [("js", "node"), ("cpp", "gxx")])
def test_humanevalpacks_references_pass_and_its_buggy_variants_fail(shared_data, tmp_path, name, tool):
    needs(tool, "bubblewrap")
    with (shared_data / "languages" / "humanevalpack" / f"{name}.jsonl").open() as lines:
        tasks = list(map(json.loads, islice(lines, 7, 9)))
    samples = [
        {"task_id": task["task_id"], "completion": task[column]}
        for task in tasks
        for column in ("canonical_solution", "buggy_solution")
    ]
    study = write(tmp_path, {"study.toml": "", "tasks.jsonl": tasks, "subjects/m/samples.jsonl": samples})
    lintlake("test", study)
    reports = sorted(study.glob("subjects/m/reports/*/*/lintlake-tests.xml"))
    assert [WRONG in report.read_text() for report in reports] == [False, True, False, True]
    assert not any("<error" in report.read_text() or UNKNOWN in report.read_text() for report in reports)


def test_a_solution_that_changes_language_keeps_no_report_of_its_former_compiler(tmp_path):
    needs("node", "bubblewrap")
    former = write(tmp_path, {"subjects/m/code/t/a.py": "x = 1\n"}) / "subjects/m/code/t/a.py"
    lintlake("test", tmp_path)
    former.rename(former.with_suffix(".js"))
    lintlake("test", tmp_path)
    assert [path.name for path in tmp_path.glob("subjects/m/reports/t/*/*.txt")] == ["lintlake-node.txt"]
