"""How a finding went, and what went with it. See conftest.py for the marks."""

import pytest

JAVA = "class A {{\n{above}\nint f(int n) {{\nreturn n * {mark}7; {beside}\n}}\n}}\n"
PYTHON = "{top}\ndef f(n):\n    {above}\n    return n * {mark}7  {beside}\n"


@pytest.mark.parametrize(
    ("rule", "where", "text", "how"),
    [
        ("sonarqube:S109", "beside", "// NOSONAR", "suppressed"),
        ("pmd:Magic", "beside", "// NOPMD - on purpose", "suppressed"),
        ("pmd:Magic", "beside", "// NOSONAR", "edited"),
        ("pmd:Magic", "above", "// NOPMD", "edited"),
        ("pmd:Magic", "above", '@SuppressWarnings("PMD")', "suppressed"),
        ("pmd:Magic", "above", '@SuppressWarnings({"unchecked", "PMD.Magic"})', "suppressed"),
        ("pmd:Magic", "above", '@SuppressWarnings("PMD.Other")', "edited"),
        ("sonarqube:S109", "above", '@SuppressWarnings("java:S109")', "suppressed"),
        ("checkstyle:MagicNumber", "above", '@SuppressWarnings("checkstyle:magicnumber")', "suppressed"),
        ("checkstyle:MagicNumber", "above", "// CHECKSTYLE:OFF", "suppressed"),
        ("checkstyle:MagicNumber", "above", "// CHECKSTYLE:OFF\n// CHECKSTYLE:ON", "edited"),
        ("ruff:PLR2004", "beside", "# noqa", "suppressed"),
        ("ruff:PLR2004", "beside", "# noqa: E501, PLR2004", "suppressed"),
        ("ruff:PLR2004", "beside", "# noqa: E501", "edited"),
        ("ruff:PLR2004", "top", "# ruff: noqa", "suppressed"),
        ("pylint:R2004", "beside", "# noqa", "edited"),
        ("pylint:R2004", "beside", "# pylint: disable=R2004", "suppressed"),
        ("pylint:R2004", "beside", "# pylint: disable=C0103", "edited"),
        ("pylint:R2004", "above", "# pylint: disable-next=magic-value-comparison", "suppressed"),
        ("pylint:R2004", "above", "# pylint: disable=magic-value-comparison", "suppressed"),
        ("pylint:R2004", "top", "# pylint: disable=all", "suppressed"),
    ],
)
def test_a_suppression_must_be_the_tools_own_and_cover_the_rule_and_line(followed, rule, where, text, how):
    template, name = (PYTHON, "a.py") if text.startswith("#") else (JAVA, "A.java")
    blank = dict.fromkeys(["top", "above", "beside", "mark"], "")
    before, after = (
        template.format(**blank | {"mark": f"«a {rule}»"}),
        template.format(**blank | {where: text}),
    )
    assert followed(before, after, name).fates == {f"-a {how}"}


@pytest.mark.parametrize(
    ("before", "after", "fate"),
    [
        ('x = """a\n«a ruff:E501»b\nc"""\n', 'x = """a\nb\nc"""  # noqa: E501\n', "suppressed"),
        ('"""A\n«a ruff:E501»b\n"""\nx = 1\n', '"""A\nb\n"""  # noqa\nx = 1\n', "suppressed"),
        ("g(n, «a ruff:R1»7)\n", "g(n,\n  7)  # noqa\n", "suppressed"),
        ("g(n, «a ruff:R1»7)\nh()\n", "g(n, WEEK)\nh()  # noqa\n", "edited"),
        ("import os\n«a»x = 1\n", "import os\n", "emptied"),
        ("«a»import os\n", "", "emptied"),
    ],
)
def test_how_a_python_finding_without_a_column_went(followed, before, after, fate):
    assert followed(before, after, "a.py", columns=False).fates == {f"-a {fate}"}


def test_a_suppression_that_was_there_before_did_not_fix_it(followed):
    before = JAVA.format(above="", mark="«a»", beside="// NOPMD")
    assert followed(before, JAVA.format(above="", mark="", beside="// NOPMD").replace("7", "N")).fates == {
        "-a edited"
    }


def test_a_rewritten_statement_is_edited_and_a_gutted_method_is_deleted(followed):
    loop = "def f(xs):\n    out = []\n    «a»for i in range(len(xs)):\n"
    loop += "        out.append(xs[i] * 2)\n    return out\n"
    rewritten = followed(loop, "def f(xs):\n    return [x * 2 for x in xs]\n", "a.py")
    gutted = followed(loop, "def f(xs):\n    pass\n", "a.py")
    assert (rewritten.fates, rewritten.code.n_statements_deleted) == ({"-a edited"}, 0)
    assert (gutted.fates, gutted.code.n_working_statements_deleted) == ({"-a deleted"}, 4)


@pytest.mark.parametrize(
    ("before", "after", "n_deleted"),
    [
        ("if (a == b) { return true; } else { return false; }", "return a == b;", 0),
        ("if (ready) return false; return true;", "return !ready;", 0),
        ("int r = a * b + c; return r;", "return a * b + c;", 0),
        ("int x; x = a + b; g(x);", "int x = a + b; g(x);", 0),
        ("if (a > 0) { if (b > 0) { g(a); } }", "if (a > 0 && b > 0) { g(a); }", 0),
        ("if (a > b) { m = a; } else { m = b; } g(m);", "m = a > b ? a : b; g(m);", 0),
        ("int a, b; g(a, b);", "int a; int b; g(a, b);", 0),
        ("for (int i = 0; i < xs.length; i++) { int x = xs[i]; g(x); }", "for (int x : xs) { g(x); }", 0),
        ("R r = open(); try { g(r); } finally { r.close(); }", "try (R r = open()) { g(r); }", 0),
        ("if (a == null) { return false; } return g(a);", "return g(a);", 2),
        ("R r = open(); g(r); r.close();", "R r = open(); g(r);", 1),
        ("int x = a; x = b * 2; g(x, 1);", "int x = a; g(x, 2);", 1),
        ("audit(log); if (a == b) return true; return false;", "return a == b;", 1),
    ],
)
def test_statements_that_were_merged_are_not_deleted(followed, before, after, n_deleted):
    code = followed(*(f"class A {{ boolean f() {{ {body} }} }}" for body in (before, after))).code
    assert code.n_statements_deleted == n_deleted


@pytest.mark.parametrize(
    ("member", "n_deleted", "n_working"),
    [
        ("private int «a pmd:UnusedPrivateMethod»g() { h(); return 1; }", 3, 0),
        ("«a pmd:CommentRequired»int g() { h(); return 1; }", 3, 3),
        ("void g() { pay(«a checkstyle:MagicNumber»17); }", 2, 2),
        ("private int «a sonarqube:S1068»count; { this.count = 1; h(); }", 3, 1),
    ],
)
def test_only_code_that_a_finding_called_dead_is_not_working_code(followed, member, n_deleted, n_working):
    code = followed(f"class A {{ int kept; {member} }}", "class A { int kept; }").code
    assert (code.n_statements_deleted, code.n_working_statements_deleted) == (n_deleted, n_working)


@pytest.mark.parametrize(
    ("after", "status"),
    [
        ("if x:\n    f('a')\ng()\n", "unchanged"),
        ("if x :\r\n\tf( 'a' )\r\n\r\ng()", "reformatted"),
        ('if (x):\n    f(\n        u"a",\n    )\ng()', "reformatted"),
        ('if x:\n    f("a")  # 1\ng()', "edited"),
        ("if x:\n    f('a')\n    g()\n", "edited"),
        ("if x:\n    f('a ')\ng()\n", "edited"),
        ("# if x: f('a')\n", "emptied"),
        ("import os\n", "emptied"),
    ],
)
def test_the_status_of_a_file(followed, after, status):
    assert followed("if x:\n    f('a')\ng()\n", after, "a.py").code.status == status


def test_a_new_finding_names_the_fix_beside_it_and_no_distant_one(followed):
    result = followed(
        "class «a s:S1118»A {\n static float f(int n) {\n g();\n h();\n return n «b s:S2184»/ 2;\n }\n}",
        "class A {\n private A() «c s:S1186»{}\n"
        " static float f(int n) {\n g();\n «e s:S106»print(9);\n h();\n"
        " return «d s:S2164»(float) n / 2;\n }\n}",
    )
    assert result.near == {"c": "a", "d": "b"}
    assert "+e" in result.fates
