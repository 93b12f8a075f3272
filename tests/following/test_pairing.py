"""Findings with one label are the same finding. See conftest.py for the marks."""

import pytest

from lintlake.analysis.alignment.following import follow
from lintlake.analysis.alignment.records import Finding, Version

SUM = "int sum(int[] xs) {\n int t = «a»7;\n for (int x : xs) {\n t += x * «b»3;\n }\n return t;\n }\n"
SCALE = "int scale(int v) {\n if (v > «c»7) {\n return v * «d»3;\n }\n return v;\n }\n"
BARE = "if(«a»m[n]==0" + "".join(f" || m[n]>{k}" for k in range(6)) + "){ g(); }"
BRACKETED = "if («a»" + "(" * 6 + "m[n] == 0" + "".join(f") || (m[n] > {k})" for k in range(6)) + ") { g(); }"


def java(members):
    return f"class A {{\n{members}}}\n"


def body(statements):
    return java("void f(int n) {\n" + statements.replace("; ", ";\n") + "\n}\n")


CASES = {
    "reformatted": (java(SUM), java(SUM).replace("\n", " ").replace("{", "\n{\n\t"), {"a", "b"}),
    "CRLF": (java(SUM), java("\n\n" + SUM).replace("\n", "\r\n"), {"a", "b"}),
    "members swapped": (java(SUM + SCALE), java(SCALE + SUM), {"a", "b", "c", "d"}),
    "member renamed throughout and moved": (
        java(SUM + SCALE),
        java(
            SCALE
            + "int total(int[] all) {\n int s = «a»7;\n"
            + " for (int one : all) {\n s += one * «b»3;\n }\n return s;\n}\n"
        ),
        {"a", "b", "c", "d"},
    ),
    "member deleted, another added": (java(SUM), java(SCALE), {"-a deleted", "-b deleted", "+c", "+d"}),
    "overloads swapped": (
        java("int f(int x) {\nreturn «a»7;\n}\nint f(long x) {\nreturn «b»7;\n}\n"),
        java("int f(long x) {\nreturn «b»7;\n}\nint f(int x) {\nreturn «a»7;\n}\n"),
        {"a", "b"},
    ),
    "condition put in brackets": (body(BARE), body(BRACKETED), {"a"}),
    "brackets taken from a condition": (body(BRACKETED), body(BARE), {"a"}),
    "first look-alike deleted": (
        body("g(«a»7); h(); g(«b»7); k();"),
        body("h(); g(«b»7); k();"),
        {"-a deleted", "b"},
    ),
    "look-alike copied above": (body("h(); g(«a»7);"), body("g(«b»7); h(); g(«a»7);"), {"a", "+b"}),
    "one fixed and one added on its line": (
        body("n = «a»7 * n; h();"),
        body("long q = «b»368; n = WEEK * n; h();"),
        {"-a edited", "+b"},
    ),
    "statements swapped": (body("g(«a»7); h(); k(«b»7);"), body("k(«b»7); h(); g(«a»7);"), {"a", "b"}),
    "wrapped in braces and a try": (
        body("«a»if (n > 0)\n g(«b»7);"),
        body("try {\n«a»if (n > 0) {\n g(«b»7);\n}\n} finally {\n«c»if (n < 0) k();\n}"),
        {"a", "b", "+c"},
    ),
    "modifier before the first token": (java("«a»int n;\n"), java("«a»private static int n;\n"), {"a"}),
    "extracted": (
        body("g(n * «a»7); h(n + «b»3); k();"),
        java("void f(int n) {\npart(n);\nk();\n}\nvoid part(int m) {\ng(m * «a»7);\nh(m + «b»3);\n}\n"),
        {"a", "b"},
    ),
    "expression split off": (
        body("report(title, n * «a»60 + offset, true);"),
        body("long seconds = n * «a»60 + offset; report(title, seconds, true);"),
        {"a"},
    ),
    "branch unwrapped": (
        body("if (n > 0) {\nreturn; } «a»else {\ng(); }"),
        body("if (n > 0) {\nreturn; }\ng();"),
        {"-a edited"},
    ),
    "non-ASCII": (
        java("/** é😀 */\n" + SUM + SCALE),
        java("/** 数 */\n" + SCALE + "/** é😀 */\n" + SUM),
        {"a", "b", "c", "d"},
    ),
}


@pytest.mark.parametrize("columns", [True, False])
@pytest.mark.parametrize("name", ["A.java", "A.cs"])
@pytest.mark.parametrize("case", CASES)
def test_findings_follow_their_code(followed, case, name, columns):
    before, after, fates = CASES[case]
    assert followed(before, after, name, columns).fates == fates


def test_columns_tell_look_alikes_on_one_line_apart(followed):
    before = java("void f(«a»int x, «b»int y, «c»int z) {}\n")
    assert followed(before, java("void f(«b»int y, «c»int z) {}\n")).fates == {"-a edited", "b", "c"}
    assert followed(before, java("void f(«a»int x, final int y, «c»int z) {}\n")).fates == {
        "a",
        "-b edited",
        "c",
    }
    assert followed(body("g(«a»7, N);"), body("g(WEEK, N, «b»9);")).fates == {"-a edited", "+b"}


def test_messages_tell_them_apart_without_columns(followed):
    before = body("g(«a c:M '7' is magic»7, «b c:M '9' is magic»9);")
    after = body("g(WEEK, «b c:M '9' is magic»9, «c c:M '5' is magic»5);")
    assert followed(before, after, columns=False).fates == {"-a edited", "b", "+c"}


PYTHON = {
    "renamed, requoted and moved": (
        """
        def addUp(«a»items):
            return sum(i * «b»3 for i in items)
        def greet(«c»name):
            print('hi', name, «d»3)
        """,
        """
        def greet(«c»who):
        \tprint("hi", who, «d»3)

        def add_up(«a»values):
        \treturn sum(
        \t\tv * «b»3 for v in values
        \t)
        """,
        {"a", "b", "c", "d"},
    ),
    "about the whole file": (
        "«a p:C0114 Missing module docstring»def f():\n    return 1«b p:W292 No newline at end of file»",
        "«a p:C0114 Missing module docstring»import os\ndef f():\n    return 1\n"
        "f()«b p:W292 No newline at end of file»",
        {"a", "b"},
    ),
    "another unused import in its place": (
        "«a p:W0611 Unused import os»import os\nx = 1\n",
        "«b p:W0611 Unused import sys»import sys\nx = 1\n",
        {"-a deleted", "+b"},
    ),
    "another unused name of one import": (
        "«a p:W0611 Unused List»from typing import List, Set\nx: Set\n",
        "«b p:W0611 Unused Set»from typing import List, Set\nx: List\n",
        {"-a edited", "+b"},
    ),
    "blank lines": (
        "x = 1\n«a» \ny = 2\n«b» \nz = 3\n",
        "w = 0\n«c» \nx = 1\n\ny = 2\n«b» \nz = 3\n",
        {"-a edited", "b", "+c"},
    ),
    "a blank line between statements that gained comments": (
        "x = 1\n«a» \ny = 2\n",
        "x = 1  # one\n«a» \n# Now the other.\ny = 2\n",
        {"a"},
    ),
    "a comment reworded above its statement": (
        "«a»# walk over all of them\nfor x in xs:\n    «b»# show it\n    g(x)\n    «c»# gone\n    k()\n",
        "«a»# Visit each item in turn.\nfor x in xs:\n    # Print.\n    g(x)\n",
        {"a", "-b edited", "-c deleted"},
    ),
    "two lines of a comment made one": (
        "# if it is new\n«a»# and nobody has it\nif x:\n    g()\n",
        "«a»# Unseen so far, so take it.\nif x:\n    g()\n",
        {"a"},
    ),
    "a helper rewritten under another name": (
        """
        def solve(n):
            return search(0, n)
        def «a»search(row, n):
            if row == n:
                return 1
            return sum(search(row + 1, n) for col in range(n) if is_free(row, col))
        """,
        """
        def solve(n):
            return place([], n)
        def «a»place(queens, n):
            total, col = int(len(queens) == n), 0
            row = len(queens)
            while col < n:
                if col not in queens and not attacks(row, col):
                    total += place(queens + [col], n) if row + 1 < n else 1
                col += 1
            return total
        """,
        {"a"},
    ),
    "a literal in a rewritten test": (
        "def f(s):\n    g()\n    if not all(c in ok for c in s) or w > «a p:R2004 Not '4'»4:\n        h()\n",
        "def f(s):\n    if not s or «a p:R2004 Not '4'»4 < n:\n        k(n)\n    g()\n",
        {"a"},
    ),
    "a line that stays too long": (
        "total = first«a r:E501 Line too long (22 > 13)» + second\n",
        "t = first + s«a r:E501 Line too long (18 > 13)»econd\n",
        {"a"},
    ),
    "a line of a docstring": (
        'def f():\n    """One.\n\n    «a»Two.\n    «b»Three.\n    """\n',
        'def f():\n    """One.\n\n    «b»Three.\n    """\n',
        {"-a edited", "b"},
    ),
}


@pytest.mark.parametrize("columns", [True, False])
@pytest.mark.parametrize("case", PYTHON)
def test_python(followed, case, columns):
    before, after, fates = PYTHON[case]
    assert followed(before, after, "a.py", columns).fates == fates


@pytest.mark.parametrize(("unit", "column"), [("char", 14), ("tab8", 21), ("utf16", 15), ("utf8", 18)])
def test_a_column_is_read_in_its_tools_unit(unit, column):
    before = Version(
        {"a.py": 'if x:\n\tg("é😀", 7,7,7)\n'}, [Finding("a.py", "t", "R", 2, column, column_unit=unit)]
    )
    after = Version(
        {"a.py": 'if x:\n  g("é😀", 7, 7, 7)\n'}, [Finding("a.py", "t", "R", 2, at) for at in (11, 14, 17)]
    )
    [file] = follow(before, after)
    assert [fate.after_index for fate in file.fates if fate.before_index == 0] == [2]


def test_files_are_renamed_added_and_removed_and_members_move_between_them(followed):
    result = followed(
        {
            "A.java": java(SUM + SCALE),
            "Gone.java": "class Gone { long id = «e»42; }",
            "Old.java": "class Old { int w = «f»8, h; }",
        },
        {
            "A.java": java(SUM),
            "Extra.java": f"class Extra {{\n{SCALE} char c = «g»42; }}",
            "New.java": "class New { int w = «f»8, h; }",
        },
    )
    assert result.fates == {"a", "b", "c", "d", "-e file_removed", "f", "+g"}
    assert [(file.before_file, file.after_file, file.code.status) for file in result.files] == [
        ("A.java", "A.java", "edited"),
        ("Gone.java", None, "removed"),
        ("Old.java", "New.java", "renamed"),
        (None, "Extra.java", "added"),
    ]
    assert result.files[0].code.n_statements_deleted == 0


def pairs(before, after):
    return {(fate.before_index, fate.after_index) for file in follow(before, after) for fate in file.fates}


def test_without_source_look_alikes_go_by_how_far_their_neighbours_moved():
    def version(*found):
        return Version({}, [Finding("A.java", "pmd", rule, line) for rule, line in found])

    before = version(("Name", 2), ("Magic", 5), ("Magic", 9), ("Return", 12))
    after = version(("Name", 6), ("Magic", 13), ("Return", 16), ("Brace", 9))
    assert pairs(before, after) == {(0, 0), (1, None), (2, 1), (3, 2), (None, 3)}


def test_without_lines_findings_go_by_type_and_method():
    def found(rule, method, message):
        return Finding("A.java", "designite", rule, message=message, type_name="A", method=method)

    plain = SUM.replace("«a»", "").replace("«b»", "")
    before = [found("Complex Method", "sum", "It is 12"), found("Magic Number", "sum", "A magic number: 7")]
    after = [
        found("Complex Method", "total", "It is 11"),
        found("Magic Number", "total", "A magic number: 9"),
    ]
    renamed = plain.replace("sum", "total").replace("7", "9")
    assert pairs(Version({"A.java": java(plain)}, before), Version({"A.java": java(renamed)}, after)) == {
        (0, 0),
        (1, None),
        (None, 1),
    }
