import gzip
import json
from pathlib import PurePosixPath
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lintlake.analysis.code_metrics import CodeMetrics, measure

JAVA = '''\
package shop;

/* A comment
   of two lines. */
public class Basket { // trailing
    public int count, limit;
    private String url = "http://example.org/*";
    String page = """
        // text, not a comment

        """;
    Basket() {}
    interface Priced { int FREE = 0; int price(); }
    record Line(int amount) {}
    int total(int[] prices) {
        for (int price : prices) {
            if (price < 0) { return 0; } else if (price > limit) { while (count > 0) { count--; } }
        }
        return 1;
    }
}
'''

PYTHON = '''\
import math

# A comment.
class Circle:
    """A docstring is code."""
    __slots__ = ()
    unit = "#cm"
    def __init__(self, radius):
        self.radius, self._area = radius, None
    def area(self):
        if self._area is None:
            self._area = math.pi * self.radius**2
        return self._area
'''


def test_a_java_file():
    # total(): for 1, if 2, else 1, and a while at nesting 2 costs 3.
    assert measure(JAVA, "java") == CodeMetrics(True, True, 21, 17, 7, 7, 5, 7, 3, 3, 3, 6, 3)


def test_a_python_file():
    assert measure(PYTHON, "python") == CodeMetrics(True, True, 13, 11, 3, 1, 2, 1, 1, 1, 2, 3, 2)


@pytest.mark.parametrize(("code", "language"), [(JAVA, "java"), (PYTHON, "python")])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_and_a_bom_change_nothing(code, language, line_end):
    assert measure("\ufeff" + code.replace("\n", line_end), language) == measure(code, language)


@pytest.mark.parametrize(
    ("code", "language", "lines"),
    [("", "java", 0), (" \n\n", "go", 2), ("/* a\n b */ // c", "java", 2), ("# todo\n", "python", 1)],
)
def test_no_code_is_unknown_not_zero(code, language, lines):
    assert measure(code, language) == CodeMetrics(False, None, lines, 0)


def test_other_languages_have_lines_only():
    assert measure("// a\x0c b\n\nfun main() {}\n", "kotlin") == CodeMetrics(True, None, 3, 2)


@pytest.mark.parametrize(
    ("code", "language"),
    [
        ("int x = 1;", "java"),
        ("public int f() { return 1; }", "java"),
        ("class A {} import java.util.List;", "java"),
        ("import Clock; class A {}", "java"),
        ("class A { void f() { int x = 1 } }", "java"),
        ("class A { void f() { else x = 1; } }", "java"),
        ("class A { void f() {", "java"),
        ("class A {} }", "java"),
        ("class A { /* never closed }", "java"),
        ("def f():\nreturn 1\n", "python"),
        ("x = 1\n    y = 2\n", "python"),
        ("def f():\n", "python"),
        ("print 'hello'\n", "python"),
        ("print f'{x}'\n", "python"),
        ("x = 0777\n", "python"),
        ("x = 1\0\n", "python"),
    ],
)
def test_code_that_does_not_parse_has_no_complexity(code, language):
    metrics = measure(code, language)
    assert (metrics.has_code, metrics.parses, metrics.cyclomatic, metrics.classes) == (
        True,
        False,
        None,
        None,
    )


@pytest.mark.parametrize(
    ("code", "language"),
    [
        ("package a;", "java"),
        ("import a.B; class A {};", "java"),
        ("module a { requires b; }", "java"),
        ("class A { int record, var, sealed; }", "java"),
        ("def first[T](items: list[T]) -> T:\n    return items[0]\n", "python"),
        ("type Pair = tuple[int, int]\n", "python"),
        ('text = f"{row["name"]}"\n', "python"),
        ("pattern = '\\d'\n", "python"),
    ],
)
def test_unusual_code_that_parses(code, language):
    assert measure(code, language).parses is True


@pytest.mark.parametrize(
    ("code", "cyclomatic", "cognitive"),
    [
        ("import os\nLIMIT = 3\n", 0, 0),
        ("print(1)\n", 1, 0),
        ("def f(): pass\nif __name__ == '__main__':\n    f()\n", 3, 1),
        ("def f():\n if a: pass\n elif b:\n  while c: pass\n else: pass\n", 4, 5),
        ("def f():\n if a and b and (c and d) or e: pass\n", 6, 3),
        ("def f():\n return a and not (b and c)\n", 1, 2),
        ("def f():\n return 1 if a or b else 2\n", 3, 2),
        ("def f():\n return [x for x in xs if x and y]\n", 4, 3),
        ("def f():\n try: g()\n except A: raise B\n finally: pass\n", 3, 1),
        ("def f():\n for x in xs: pass\n else: pass\n", 2, 2),
        ("def f():\n match x:\n  case 1 | 2: pass\n  case [a]: pass\n  case _: pass\n", 4, 1),
        ("def f(n):\n return f(n - 1) + other.f(n)\n", 1, 1),
        ("class A:\n def len(self):\n  return self.len() + len(self)\n", 1, 1),
        ("def f():\n def g():\n  if a: pass\n", 3, 2),
        ("def f():\n return lambda: 1 if a else 2\n", 1, 2),
    ],
)
def test_python_complexity_by_the_documented_rules(code, cyclomatic, cognitive):
    metrics = measure(code, "python")
    assert (metrics.cyclomatic, metrics.cognitive) == (cyclomatic, cognitive)


def test_deep_java():
    depth = 5000
    metrics = measure("class A { void f() {" + "if (a) {\n" * depth + "}" * depth + "} }", "java")
    assert (metrics.cyclomatic, metrics.max_nesting) == (depth + 1, depth)
    assert metrics.cognitive == depth * (depth + 1) // 2


@pytest.mark.parametrize(
    ("code", "language", "cyclomatic"),
    [
        ("class A {\n" + "void f() { if (a) g(); }\n" * 20_000 + "}", "java", 40_000),
        ("class A { void f() { if (a" + " && a" * 5000 + ") g(); } }", "java", 5002),
        ("def f():\n    if a: g()\n" * 10_000, "python", 20_000),
        ("if a: pass\n" + "elif a: pass\n" * 5000, "python", 5002),
        ("print(1" + " + 1" * 20_000 + ")", "python", 1),
    ],
    ids=["java methods", "java operators", "python functions", "python branches", "python operators"],
)
def test_long_code(code, language, cyclomatic):
    assert measure(code, language).cyclomatic == cyclomatic


def test_exactly_the_solutions_that_pmd_failed_on_do_not_parse(shared_data):
    subject = shared_data / "chatgpt-java/subjects/chatgpt"
    report = ElementTree.fromstring(gzip.decompress((subject / "reports/pmd.xml.gz").read_bytes()))
    failed = {PurePosixPath(error.attrib["filename"]).parent.name for error in report.iterfind("{*}error")}
    records = map(json.loads, (subject / "samples.jsonl").read_bytes().splitlines())
    assert len(failed) == 5
    assert {r["task_id"] for r in records if measure(r["code"], "java").parses is False} == failed


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from([(JAVA, "java"), (PYTHON, "python")]),
    st.integers(0, 500),
    st.integers(0, 9),
    st.text(max_size=4),
)
def test_any_edit_gives_consistent_measures(sample, start, length, inserted):
    code, language = sample
    metrics = measure(code[:start] + inserted + code[start + length :], language)
    assert metrics.loc <= metrics.lines
    assert metrics.cyclomatic is None or (metrics.parses and metrics.max_cyclomatic <= metrics.cyclomatic)
