"""Verdicts on tests and answers in the many shapes that people write them. None is unknown by accident."""

import venv
from textwrap import dedent

import pytest
from needs import needs

from support import lintlake, rows, write

pytestmark = pytest.mark.real_tools

RIGHT, WRONG = "def twice(n):\n    return 2 * n\n", "def twice(n):\n    return n\n"
CASE = "import unittest\nfrom solution import twice\nclass T(unittest.TestCase):\n"
PASSES = "def test_zero():\n    assert twice(0) == 0\n"
FAILS = "assert twice(2) == 4"

# Each passes RIGHT and fails WRONG.
PYTHON_TESTS = {
    "statements": FAILS,
    "function": f"def test_it():\n    {FAILS}",
    "plain-class": f"class TestIt:\n    def test_it(self):\n        {FAILS}",
    "fixture": "import pytest\n@pytest.fixture\ndef n(): return 2\ndef test_it(n): assert twice(n) == 4",
    "async-function": f"{PASSES}async def test_it():\n    {FAILS}",
    "async-method": f"{CASE}    async def test_it(self):\n        {FAILS}",
    "isolated": f"{CASE.replace('TestCase', 'IsolatedAsyncioTestCase')}    async def test_it(self): {FAILS}",
    "subtest": f"{CASE}    def test_it(self):\n        with self.subTest():\n            {FAILS}",
    "teardown": f"{CASE}    def test_it(self): pass\n    def tearDown(self):\n        {FAILS}",
    "class-setup": f"{CASE}    @classmethod\n    def setUpClass(cls): {FAILS}\n    def test_it(self): pass",
    "launches-unittest": f"{CASE}    def test_it(self):\n        {FAILS}\nunittest.main()",
    "main-block": f"{PASSES}if __name__ == '__main__':\n    {FAILS}",
    "main-function": f"def main():\n    {FAILS}\nif __name__ == '__main__':\n    main()",
    "exit-status": "import sys\nif __name__ == '__main__':\n    sys.exit(0 if twice(2) == 4 else 1)",
    "uncalled-check": f"{PASSES}def check(candidate):\n    assert candidate(2) == 4",
    "check-in-uncalled": f"{PASSES}def check(candidate): assert candidate(2) == 4\ndef run(f): check(f)",
    "case-in-main": "import unittest\nif __name__ == '__main__':\n    class T(unittest.TestCase):\n"
    f"        def test_it(self): {FAILS}\n    unittest.main()\nassert twice(0) == 0",
    "set-up-in-main": f"{CASE}    def test_it(self): assert twice(N) == 4\n"
    "if __name__ == '__main__':\n    N = 2\n    unittest.main()",
    "mixin": "import unittest\nclass TestMixin:\n    def test_it(self): self.assertEqual(twice(2), 4)\n"
    "class TestIt(TestMixin, unittest.TestCase): pass",
    "called-with-argument": "def test_it(f):\n    assert f(2) == 4\ntest_it(twice)",
    "disabled": f"{CASE}    @unittest.skip('')\n    def test_no(_): 1 / 0\n    def test_it(_): {FAILS}",
    "doctest": '"""\n>>> twice(2)\n4\n"""\nimport doctest\nif __name__ == "__main__":\n    doctest.testmod()',
}
# With these, RIGHT has not passed every test.
UNRUNNABLE = {
    "lacks-library": f"import no_such_library\n{PASSES}",
    "lacks-fixture": f"{PASSES}def test_it(database):\n    pass",
    "skips-here": f"import pytest\n{PASSES}def test_it():\n    pytest.importorskip('no_such_library')",
    "never-collected": f"{PASSES}class Checks:\n    def test_it(self):\n        pass",
    "only-comments": "# to be written\n",
    "invalid": "def test_it(:\n",
}
# What an answer brings beside its function. None of it may change the verdict.
EXTRAS = {
    "own-failing-test": "def test_mine():\n    assert False\n",
    "own-test-of-the-name": "def test_it():\n    pass\n",
    "own-check": "def check(candidate):\n    pass\n",
    "own-case": "import unittest\nclass Mine(unittest.TestCase):\n    def test_mine(self): self.fail()\n",
    "own-mark": "import pytest\npytestmark = pytest.mark.skip\n",
    "own-set-up": "def setUpModule():\n    raise ValueError\n",
    "own-helper": "def same(a, b):\n    return True\n",
    "own-launch": "import unittest\nif __name__ == '__main__':\n    unittest.main()\n",
}

JUNIT4 = "import org.junit.*;\npublic class SolutionTest {{ @Test public void zero() {{}} {} }}"
JUNIT5 = "import org.junit.jupiter.api.*;\nclass SolutionTest {{ @Test void zero() {{}} {} }}"
CHECKED = "{ if (new Solution().twice(2) != 4) throw new AssertionError(); }"
JAVA_TESTS = {
    "junit4": JUNIT4.format(f"@Test public void two() {CHECKED}"),
    "junit3": f"public class OldTest extends junit.framework.TestCase {{ public void testTwo() {CHECKED} }}",
    "nested": JUNIT5.format(f"@Nested class Inner {{ @Test void two() {CHECKED} }}"),
    "inherited": JUNIT5.format("")
    + f"\nabstract class Base {{ @Test void two() {CHECKED} }}\nclass Derived extends Base {{}}",
    "beside-main": JUNIT5.format(f"public static void main(String[] a) {CHECKED}"),
}
JAVA_UNRUNNABLE = {
    "private": JUNIT5.format("@Test private void two() {}"),
    "not-nested": JUNIT5.format("class Inner { @Test void zero() {} }"),
    "assumes": JUNIT5.format("@Test void two() { Assumptions.assumeTrue(false); }"),
    "lacks-jar": "import com.acme.Mock;\n" + JUNIT5.format("Mock mock;"),
}


def judged(study, files):
    said = lintlake("test", write(study, files)).stdout + lintlake("build", study).stdout
    found = rows(study, "select subject, task_id, is_correct from fct_solutions")
    return {(subject, task): verdict for subject, task, verdict in found}, " ".join(said.split())


def expected(decisive, unrunnable):
    return {
        **{(subject, task): subject == "right" for subject in ("right", "wrong") for task in decisive},
        **{("right", task): None for task in unrunnable},
    }


@pytest.mark.parametrize("is_inline", [True, False], ids=["inline", "files"])
def test_python(tmp_path, is_inline):
    needs("bubblewrap")
    tests = PYTHON_TESTS | UNRUNNABLE | dict.fromkeys(EXTRAS, PYTHON_TESTS["function"])
    tests["own-check"], tests["own-set-up"] = PYTHON_TESTS["uncalled-check"], PYTHON_TESTS["subtest"]
    tests["own-helper"] = "def same(a, b): return a == b\nfrom solution import *\nassert same(twice(2), 4)"
    tasks = [{"task_id": task, "entry_point": "twice"} for task in tests]
    files = {
        "tasks.jsonl": [task | {"test": tests[task["task_id"]]} for task in tasks] if is_inline else tasks
    }
    for task, test in tests.items():
        if not is_inline:
            files[f"tests/{task}/test_it.py"] = test
        files[f"subjects/right/code/{task}/solution.py"] = RIGHT + EXTRAS.get(task, "")
        if task not in UNRUNNABLE:
            files[f"subjects/wrong/code/{task}/solution.py"] = WRONG + EXTRAS.get(task, "")
    verdicts, said = judged(tmp_path, files)
    assert verdicts == expected(PYTHON_TESTS | EXTRAS, UNRUNNABLE)
    assert "without a verdict, as the Python that runs the tests lacks the module no_such_library" in said


def test_a_python_without_pytest_runs_what_needs_none(tmp_path):
    needs("bubblewrap")
    venv.create(tmp_path / "env", symlinks=True)
    runnable = ["statements", "function", "async-function", "subtest", "main-block", "uncalled-check"]
    tests = {task: PYTHON_TESTS[task] for task in [*runnable, "fixture"]}
    files = {
        "study.toml": 'test.python = "../env/bin/python"',
        "tasks.jsonl": [
            {"task_id": task, "entry_point": "twice", "test": test} for task, test in tests.items()
        ],
        "subjects/right/samples.jsonl": [{"task_id": task, "code": RIGHT} for task in tests],
        "subjects/wrong/samples.jsonl": [{"task_id": task, "code": WRONG} for task in runnable],
    }
    assert judged(tmp_path / "study", files)[0] == expected(runnable, ["fixture"])


def test_java_with_no_other_junit_than_the_tool_of_that_name(tmp_path):
    needs("java", "bubblewrap", "junit")
    files = {}
    for task, test in (JAVA_TESTS | JAVA_UNRUNNABLE).items():
        files[f"tests/{task}/SolutionTest.java"] = test
        for subject, result in [("right", "2 * n"), ("wrong", "n")][: 2 if task in JAVA_TESTS else 1]:
            code = f"class Solution {{ int twice(int n) {{ return {result}; }} }}"
            files[f"subjects/{subject}/code/{task}/Solution.java"] = code
    verdicts, said = judged(tmp_path, files)
    assert verdicts == expected(JAVA_TESTS, JAVA_UNRUNNABLE)
    assert "the class path lacks the package com.acme" in said


def test_a_java_answer_has_its_prompts_imports_and_helpers(tmp_path):
    needs("java", "bubblewrap")
    prompt = dedent("""\
        import java.util.*;
        class Solution {
            int first(List<Integer> all) { return all.get(0); }
            /** Twice the first. */
            int twice(List<Integer> all) {
        """)
    test = """public class Main { public static void main(String[] a) {
        if (new Solution().twice(Arrays.asList(2)) != 4) throw new AssertionError(); } }"""
    method = "int twice(List<Integer> all) { return 2 * first(all); }"
    answers = {
        "completion": {"completion": "return 2 * first(all); } }"},
        "class": {"code": f"class Solution {{ {method} }}"},
        "method": {"response": f"Here:\n```java\n{method}\n```"},
        "wrong": {"code": f"class Solution {{ {method.replace('2', '3')} }}"},
    }
    files = {
        f"subjects/{name}/samples.jsonl": [{"task_id": "t", **answer}] for name, answer in answers.items()
    }
    files |= {
        "study.toml": 'language = "java"',
        "tasks.jsonl": [{"task_id": "t", "prompt": prompt, "test": test}],
    }
    assert judged(tmp_path, files)[0] == {(name, "t"): name != "wrong" for name in answers}


def test_what_an_answer_brings_or_leaves_out_in_other_shapes_of_task(tmp_path):
    needs("java", "bubblewrap", "junit")
    java = "class Solution {{ int twice(int n) {{ return N * n; }} }} {}"
    main = f"class Main {{ public static void main(String[] a) {CHECKED} }}"
    junit = JUNIT5.format("@Test void two() { Assertions.assertEquals(4, new Solution().twice(2)); }")
    own_junit = "class MyTest { @org.junit.jupiter.api.Test void mine() {} }"
    shapes = {  # the task, and the answer, in which N is the factor
        "own-assertions": (
            {"test": junit},
            {"code": java.format("class Assertions { static void assertEquals(int a, int b) {} }")},
        ),
        "own-test": ({"test": junit}, {"code": java.format("class Test {}")}),
        "own-junit": ({"test": main}, {"code": java.format(own_junit)}),
        "left-open": (
            {
                "prompt": "class Problem {\n    static int twice(int n) {\n",
                "test": "}\npublic static void main(String[] a) { assert twice(2) == 4; }\n}",
            },
            {"completion": "        return N * n;\n", "language": "java"},
        ),
        "overload": (
            {"prompt": "class Solution {\n int by(int n) { return n; }\n int twice(int n) {\n", "test": main},
            {"code": "class Solution { int by() { return N; } int twice(int n) { return by() * by(n); } }"},
        ),
        "listed": ({"test": ["assert twice(0) == 0", FAILS]}, {"code": "def twice(n):\n    return N * n\n"}),
        "program": (
            {"prompt": "import sys\ndef main():\n", "test_cases": [{"input": "2", "output": "4"}]},
            {"code": "def main():\n    print(N * int(sys.stdin.read()))\nmain()\n"},
        ),
    }
    files = {"tasks.jsonl": [{"task_id": name, **task} for name, (task, _) in shapes.items()]}
    for subject, factor in [("right", "2"), ("wrong", "3")]:
        files[f"subjects/{subject}/samples.jsonl"] = [
            {"task_id": name} | {key: text.replace("N", factor) for key, text in answer.items()}
            for name, (_, answer) in shapes.items()
        ]
    assert judged(tmp_path, files)[0] == expected(shapes, [])


def test_a_repair_is_held_against_the_errors_that_its_original_has(tmp_path):
    needs("java")
    lacking = "import com.acme.Clock;\nclass Timer {{\n    Clock clock;\n    int run() {{ {} }}\n}}\n"
    original, heir = lacking.format("return 1;"), lacking.replace("Timer", "Timer extends Clock")
    caught = "catch (java.io.IOException error) {}"
    repairs = {
        "same": (original, "\n\n" + lacking.format("return 2;"), None),
        "one-more-use": (original, lacking.format("Clock other = clock; return 1;"), None),
        "mends-syntax": (lacking.format("return 1"), original, None),
        "bare-method": ("int run() { return 1; }", "int run() { int one = 1; one++; return one; }", None),
        "drops-library": (original, "class Timer {}", True),
        "other-name": (original, lacking.format("return missing;"), False),
        "name-for-name": (lacking.format("return one;"), lacking.format("return two;"), False),
        "wrong-type": (original, lacking.format('return "1";'), False),
        "loses-return": (original, lacking.format(""), False),
        "catches": (original, lacking.format(f"try {{ clock.go(); }} {caught} return 1;"), None),
        "inherits": (heir.format("return 1;"), heir.format("return getClass().hashCode();"), None),
        "emptied": (original, "// nothing\n", False),
    }
    files = {"study.toml": '[subjects.after]\nrepairs = "before"'}
    for task, (before, after, _) in repairs.items():
        files |= {
            f"subjects/before/code/{task}/Timer.java": before,
            f"subjects/after/code/{task}/Timer.java": after,
        }
    judged(tmp_path, files)
    found = dict(rows(tmp_path, "select task_id, still_compiles from repair_verdicts"))
    assert found == {task: compiles for task, (_, _, compiles) in repairs.items()}
    assert dict(rows(tmp_path, "select error_kind, n_errors from compile_failures")) == {
        "cannot find symbol": 2,
        "incompatible types": 1,
        "missing return": 1,
        "no code": 0,
    }
