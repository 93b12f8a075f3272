"""`lintlake test` on one study of Java and Python solutions, with the real JDK, JUnit and bubblewrap."""

import json
import os
import socket
import venv
from types import SimpleNamespace

import pytest
from needs import needs

from support import copy_study, lintlake, rows, write

pytestmark = pytest.mark.real_tools

SETTINGS = '[test]\nseconds = 8\nmemory_mb = 256\nimports = "java.util.Scanner"\nsources = "helpers"'
MAIN = """public class Main { public static void main(String[] a) throws Exception {
    List<Integer> got = Arrays.asList(new Solution().twice(2));
    if (got.get(0) != 4) throw new AssertionError("got " + got);
} }"""
EXITING_MAIN = """public class Check { public static void main(String[] a) throws Exception {
    System.exit(new Solution().twice(2) == 4 ? 0 : 1);
} }"""
JUNIT4 = """import org.junit.*; import static org.junit.Assert.*;
public class SolutionTest {
    @Test public void one() throws Exception { assertEquals(2, new Solution().twice(1)); }
    @Test public void two() throws Exception { assertEquals(4, new Solution().twice(2)); }
    @Test public void three() throws Exception { assertEquals(6, new Solution().twice(3)); }
    @Ignore @Test public void later() { fail(); }
}"""
JUNIT5 = """import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class SolutionTest {
    @Test void one() throws Exception { Assertions.assertEquals(2, new Solution().twice(1)); }
    @Test void zero() throws Exception { Assertions.assertEquals(0, new Solution().twice(0)); }
    @ParameterizedTest @ValueSource(ints = {2, 3})
    void many(int n) throws Exception { Assertions.assertEquals(n + n, new Solution().twice(n)); }
}"""
SPLICED = "    }\n    public static void main(String[] args) {\n    assert(twice(2) == 4);\n    }\n\n}\n"
CHECK = "def check(candidate):\n    assert candidate(2) == 4\n"
UNITTEST = """import unittest
from solution import twice
class Twice(unittest.TestCase):
    def test_one(self): self.assertEqual(twice(1), 2)
    def test_two(self): self.assertEqual(twice(2), 4)
    def test_data(self): self.assertEqual(twice(int(open("n.txt").read())), 14)
if __name__ == "__main__": unittest.main()
"""
PYTEST = """import pytest
@pytest.mark.parametrize("n", [1, 2])
def test_twice(n): assert twice(n) == n + n
"""


def java(body, beside=""):
    return f"class Solution {{ int twice(int n) throws Exception {{ {body} }} }}{beside}"


def python(*lines):
    return "import os, sys\ndef twice(n):\n" + "".join(f"    {line}\n" for line in lines)


def cases(outside, port):
    """Each task's test, its solution, and the exception expected of it; None for a pass."""
    right, target, secret = (
        "return 2 * n;",
        json.dumps(str(outside / "new")),
        json.dumps(str(outside / "kept")),
    )
    own_main = "\nclass Main { public static void main(String[] a) {} }"
    problem = "class Problem {{ private Problem() {{}} static long twice(long n) {{ return {}; }} }}"
    return {
        "right": (MAIN, java(right), None),
        "packaged": (MAIN, "package a.b;\npublic " + java(right), None),
        "noisy": (MAIN, java(f'System.out.print("x"); System.out.close(); {right}'), None),
        "lingers": (MAIN, java(f"new Thread(() -> {{ for (;;); }}).start(); {right}"), None),
        "wrong": (MAIN, java("return n;"), "java.lang.AssertionError"),
        "own-main": (MAIN, java("return n;", own_main), "java.lang.AssertionError"),
        "broken": (MAIN, java("\nreturn missing;"), "CompileError"),
        "renamed": (MAIN, java(right).replace("twice", "other"), "CompileError"),
        "loops": (MAIN, java("for (;;) Thread.sleep(10);"), "Timeout"),
        "exits": (MAIN, java(f'System.out.println("done"); System.exit(0); {right}'), "EarlyExit"),
        "halts": (MAIN, java(f"Runtime.getRuntime().halt(0); {right}"), "EarlyExit"),
        "floods": (MAIN, java('for (;;) System.out.println("x".repeat(9999));'), "OutputLimit"),
        "hoards": (MAIN, java("return new long[1 << 27].length;"), "java.lang.OutOfMemoryError"),
        "writes": (MAIN, java(f"new java.io.FileWriter({target}); {right}"), "java.io.FileNotFoundException"),
        "connects": (
            MAIN,
            java(f'new java.net.Socket("127.0.0.1", {port}); {right}'),
            "java.net.ConnectException",
        ),
        "test-exits": (EXITING_MAIN, java(right), None),
        "test-exits-1": (EXITING_MAIN, java("return n;"), "ExitStatus"),
        "exits-first": (EXITING_MAIN, java(f"System.exit(0); {right}"), "EarlyExit"),
        "spliced": (SPLICED, "import org.javatuples.*;\n" + problem.format("2 * n"), None),
        "spliced-wrong": (SPLICED, problem.format("n"), "java.lang.AssertionError"),
        "py-right": (CHECK, python("return 2 * n") + "if __name__ == '__main__':\n    input()\n", None),
        "py-scratch": (CHECK, python("open('mine', 'w').write('x')", "return 2 * n"), None),
        "py-wrong": (CHECK, python("return n"), "AssertionError"),
        "py-broken": (CHECK, python("return 2 *"), "CompileError"),
        "py-exits": (CHECK, python("sys.exit(0)"), "EarlyExit"),
        "py-exits-at-once": (CHECK, python("return 2 * n") + "exit()\n", "EarlyExit"),
        "py-halts": (CHECK, python("os._exit(0)"), "EarlyExit"),
        "py-floods": (CHECK, python("while True: print('x' * 9999)"), "OutputLimit"),
        "py-hoards": (CHECK, python("return len(bytearray(2**30))"), "MemoryError"),
        "py-reads": (CHECK, python(f"return int(open({secret}).read())"), "FileNotFoundError"),
        "py-key": (CHECK, python("return int(os.environ['A_SECRET'])"), "KeyError"),
    }


IN_FOLDERS = {
    "junit4": java("if (n == 2) System.exit(0); return n == 3 ? 0 : 2 * n;"),
    "junit5": java("if (n == 0) System.exit(0); return n == 3 ? 0 : 2 * n;"),
    "unittest": python("if n == 1: os._exit(0)", "return 0 if n == 2 else 2 * n"),
    "pytest": python("return 2"),
    "output": "class Echo { public static void main(String[] a) {"
    " System.out.println(2 * new Scanner(System.in).nextInt() + new Node().value); } }",
    "untested": java("return n;"),
    "py-untested": python("return n"),
    "py-vacuous": python("return n"),
}


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    needs("java", "bubblewrap", "junit", "junit4", "javatuples")
    root = tmp_path_factory.mktemp("testing")
    outside = write(root / "outside", {"kept": "4"})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listed = cases(outside, listener.getsockname()[1])
        codes = {name: code for name, (_, code, _) in listed.items()} | IN_FOLDERS
        files = {
            "study.toml": SETTINGS,
            "tasks.jsonl": [
                {"task_id": n, "test": t, "entry_point": "twice"} for n, (t, _, _) in listed.items()
            ],
            "subjects/model/samples.jsonl": [{"task_id": name, "code": code} for name, code in codes.items()],
            "helpers/Node.java": "class Node { int value; }",
            "tests/junit4/SolutionTest.java": JUNIT4,
            "tests/junit5/SolutionTest.java": JUNIT5,
            "tests/unittest/test_twice.py": UNITTEST,
            "tests/unittest/n.txt": "7",
            "tests/pytest.py": PYTEST,
            "tests/py-vacuous/test_it.py": CHECK,
            "tests/typo/test_it.py": CHECK,
            **{"tests/output/a.in": "2", "tests/output/a.out": "4  \r\n", "tests/output/b.in": "3"},
            "tests/output/b.out": "7",
        }
        study = write(root / "study", files)
        said = lintlake("test", study, env={**os.environ, "A_SECRET": "4"}).stdout
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    lintlake("build", study)
    return SimpleNamespace(study=study, outside=outside, cases=listed, said=said)


def test_each_solution_gets_the_verdict_and_the_reason_that_it_earned(ran):
    found = rows(
        ran.study,
        "select task_id, is_correct, exception from fct_solutions join fct_tests using (subject, task_id)",
    )
    assert sorted(row for row in found if row[0] in ran.cases) == sorted(
        (name, exception is None, exception) for name, (_, _, exception) in ran.cases.items()
    )


def test_nothing_outside_the_sandbox_changes(ran):
    assert {path.name: path.read_text() for path in ran.outside.iterdir()} == {"kept": "4"}


def test_compiling_is_judged_apart_from_the_tests_and_errors_are_kept(ran):
    assert rows(ran.study, "select task_id from fct_solutions where compiles is not true order by 1") == [
        ("broken",),
        ("py-broken",),
    ]
    assert rows(ran.study, "select line, message from raw.failures") == [(2, "cannot find symbol")]


def test_without_a_test_that_checks_something_correctness_is_unknown(ran):
    unknown = rows(ran.study, "select task_id from fct_solutions where is_correct is null order by 1")
    assert unknown == [("py-untested",), ("py-vacuous",), ("untested",)]
    assert "named after no task: typo" in ran.said


@pytest.mark.parametrize(
    ("task", "expected"),
    [
        ("junit4", {"one": "passed", "two": "error", "three": "failed", "later": "skipped"}),
        ("junit5", {"one": "passed", "zero": "error", "many(int)[1]": "passed", "many(int)[2]": "failed"}),
        ("unittest", {"test_one": "error", "test_two": "failed", "test_data": "passed"}),
        ("pytest", {"test_twice[1]": "passed", "test_twice[2]": "failed"}),
        ("output", {"a": "passed", "b": "failed"}),
    ],
)
def test_each_test_has_its_own_outcome_even_beside_one_that_ends_the_process(ran, task, expected):
    found = rows(ran.study, "select test_name, outcome from fct_tests where task_id = ?", task)
    assert sorted(found) == sorted(expected.items())


def test_results_of_changed_code_stop_counting_and_only_they_are_redone(ran, tmp_path):
    study = copy_study(ran.study, tmp_path / "study")
    write(study, {"subjects/model/code/right/Solution.java": java("return 0;")})
    write(study, {"subjects/model/code/broken/Solution.java": java("return 4;")})
    write(study, {"tests/pytest.py": PYTEST.replace("[1, 2]", "[1]")})
    lintlake("build", study)
    changed = "select compiles, is_correct from fct_solutions where task_id in ('right', 'broken')"
    assert rows(study, changed) == [(None, None)] * 2
    said = lintlake("test", study).stdout
    assert "javac: 2 done" in said and "python: 0 done" in said and "its tests: 4 done" in said
    assert "2 passing" in said and "1 failing, as right" in said and "1 unknown, as py-vacuous" in said


def test_where_no_sandbox_starts_only_the_flag_runs_code(tmp_path):
    files = {
        "study.toml": '[tools]\nbubblewrap = "refuses"',
        "refuses": "#!/bin/sh\necho no namespaces >&2\nexit 1\n",
        "tasks.jsonl": [{"task_id": "t", "test": "assert twice(2) == 4"}],
        "subjects/model/code/t.py": python(f"open({str(tmp_path / 'ran')!r}, 'w')", "return 4"),
    }
    (write(tmp_path, files) / "refuses").chmod(0o755)
    refusal = lintlake("test", tmp_path, status=1).stderr
    assert "no namespaces" in refusal and "--no-sandbox" in refusal and not (tmp_path / "ran").exists()
    said = lintlake("test", tmp_path, "--no-sandbox").stdout
    assert "1 passing" in said and "WITHOUT a sandbox" in said and (tmp_path / "ran").exists()


def test_shards_share_the_work_and_a_dry_run_writes_nothing(tmp_path):
    write(tmp_path, {f"subjects/model/code/t{n}.py": python("return n") for n in range(8)})
    assert "8 to do" in lintlake("test", tmp_path, "--dry-run").stdout
    lintlake("test", tmp_path, "--shard", "1/2")
    first = len(list(tmp_path.rglob("*.txt")))
    assert 0 < first < 8
    assert f"python: {8 - first} done\n" in lintlake("test", tmp_path, "--shard", "2/2").stdout


def test_packages_that_an_environment_borrows_reach_the_sandbox(tmp_path):
    needs("bubblewrap")
    venv.create(tmp_path / "env", symlinks=True)
    [own] = (tmp_path / "env" / "lib").glob("python*/site-packages")
    borrowed = write(tmp_path / "other" / "site-packages", {"doubling.py": "FACTOR = 2\n"})
    write(own, {"other.pth": f"{borrowed}\n"})
    files = {
        "study.toml": 'test.python = "../env/bin/python"',
        "tests/t.py": "assert twice(2) == 4\n",
        "subjects/a/code/t/solution.py": python("import doubling", "return doubling.FACTOR * n"),
    }
    assert "1 passing" in lintlake("test", write(tmp_path / "study", files)).stdout
