import pytest

from lintlake.analysis.java_names import declared_types, java_package, main_type_name
from lintlake.analysis.languages.java import JAVA
from lintlake.analysis.languages.registry import language_of


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("src/A.java", "java"),
        ("A.JAVA", "java"),
        ("a.b.py", "python"),
        ("a.cpp", "cpp"),
        ("notes.md", None),
        ("A.class", None),
        ("java", None),
        ("lib.java/README", None),
    ],
)
def test_language_of(name, language):
    assert language_of(name) == language


def test_declared_types_include_nested_ones_and_nothing_quoted():
    code = """
        // package wrong; class Commented {}
        package shop . orders;
        class Outer<T> extends Base {
            String text = "class Quoted {";
            Class<?> literal = Outer.class;
            int record = 1;
            enum Kind { A }
            record Point(int x) {}
            @interface Marker {}
        }
        sealed interface Shape permits Outer {}
    """
    assert java_package(code) == "shop.orders"
    assert declared_types(code) == [
        ("shop.orders", name) for name in ("Outer", "Kind", "Point", "Marker", "Shape")
    ]


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("class Helper {} public final class Main {}", "Main"),
        ("class First { public static class Inner {} } class Second {}", "First"),
        ('class A {} public @SuppressWarnings("x") class B {}', "B"),
        ("class Node {}\npublic class Cut {\n  void f() { if (", "Cut"),
        ("Here's a class that sorts:\npublic class Sorter {}", "Sorter"),
        ("public class Größe {}", "Größe"),
        ("int add(int a, int b) { return a + b; }", None),
        ("", None),
    ],
)
def test_main_type_name(code, name):
    assert main_type_name(code) == name


def test_a_comment_ends_at_a_bare_carriage_return():
    kinds = [child.type for child in JAVA.parse("// note\rclass A {}").children]
    assert kinds == ["line_comment", "class_declaration"]
