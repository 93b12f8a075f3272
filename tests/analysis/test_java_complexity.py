"""Each pair of numbers is what PMD 7.19 reported for the members, summed over their methods."""

import pytest

from lintlake.analysis.code_metrics import measure

CONSTRUCTS = {
    "straight line": ("void f() { int a = 1; }", 1, 0),
    "abstract method": ("abstract void f();", 1, 0),
    "constructor": ("A(int x) { if (x > 0) { x = 1; } }", 2, 1),
    "boolean runs in a constructor": ("A() { p = a && b; q = c && d; }", 1, 2),
    "initialisers are no functions": ("int x = a ? 1 : 2; static { if (a) { b(); } }", 0, 0),
    "else-if chain": ("void f() { if (a) { } else if (b) { } else if (c) { } else { } }", 4, 4),
    "loops in an else-if chain": (
        "void f() { if (a) { } else if (b) { while (c) { } } else { while (d) { } } }",
        5,
        8,
    ),
    "if directly under if": ("void f() { if (a) if (b) g(); }", 3, 1),
    "if in an else block": ("void f() { if (a) { } else { if (b) { } } }", 3, 4),
    "empty statements as branches": ("void f() { if (a) ; else ; }", 2, 2),
    "comments between branches": ("void f() { if (a) /* x */ g(); /* y */ else /* z */ if (b) g(); }", 3, 2),
    "operators in a condition": ("void f() { if (a && b && c || d) { } }", 5, 3),
    "operators outside a condition": ("boolean f() { return a && b || c; }", 1, 2),
    "operator runs in tree order": ("boolean f() { return a && b || c && d; }", 1, 2),
    "negation ends a run": ("boolean f() { return a && !(b && c); }", 1, 2),
    "a run goes on without a block": ("void f() { if (a && b) x = c && d; }", 3, 2),
    "runs in switch cases": ("void f() { switch (x) { case 1: p = a && b; q = c && d; } }", 2, 2),
    "ternary": ("int f() { return a && b ? 1 : 2; }", 3, 2),
    "nested ternary": ("int f() { return a ? 1 : b ? 2 : 3; }", 3, 3),
    "ternary as a condition": ("void f() { if (a ? b && c : d) { } }", 6, 3),
    "ternary inside a condition": ("void f() { if ((a || b ? 1 : 2) > c) { } }", 5, 3),
    "loops": ("void f() { for (;;) { for (int i : xs) { do { } while (a || b); } } }", 5, 7),
    "switch with fall-through": (
        "void f() { switch (x) { case 1: case 2: g(); break; default: if (a) { } } }",
        4,
        3,
    ),
    "switch with arrows": ("void f() { switch (x) { case 1, 2, 3 -> g(); default -> { } } }", 4, 1),
    "switch with a stray semicolon": ("void f() { switch (x) { case 1: g(); }; }", 2, 1),
    "switch expression": ("int f() { return switch (x) { case 1, 2 -> a ? 1 : 2; default -> 0; }; }", 4, 1),
    "switch expression in an arrow": (
        "int f() { return switch (x) { case 1 -> switch (y) { default -> 1; }; default -> 0; }; }",
        2,
        0,
    ),
    "switch on patterns": (
        "void f(Object o) { switch (o) { case String s when a && b -> "
        "g(); case Integer i -> g(); default -> g(); } }",
        1,
        2,
    ),
    "case null, default": (
        'void f(String o) { switch (o) { case "a" -> g(); case null, default -> g(); } }',
        2,
        1,
    ),
    "try, catch and finally": (
        "void f() { try { if (a) { } } catch (X | Y e) { if (b) { } } finally { if (c) { } } }",
        5,
        5,
    ),
    "throw and assert": ("void f() { assert a && b; throw new Error(); }", 2, 1),
    "labelled jumps": (
        "void f() { out: while (a) { while (b) { if (c) continue out; if (d) break out; break; } } }",
        5,
        11,
    ),
    "lambda": ("void f() { run(() -> { if (a && b) { g(); } }); }", 1, 3),
    "lambda in a condition": ("void f() { if (any(x -> a && b)) { } }", 2, 2),
    "anonymous class": ("void f() { new Object() { void g() { if (a) { } } }; }", 3, 3),
    "local class": ("void f() { class B { int g() { return a ? 1 : 2; } } }", 3, 3),
    "local record and enum": (
        "void f() { record R() { void g() { if (a) { } } } enum E { X; void h() { if (a) { } } } }",
        5,
        4,
    ),
    "compact constructor": ("record R(int x) { R { if (x < 0) { throw new Error(); } } }", 0, 0),
    "enum constant with a body": ("enum E { X { void g() { if (a) { } } }; void g() { } }", 3, 1),
    "recursion": ("int f(int n) { return f(n - 1) + this.f(n - 2); }", 1, 2),
    "static recursion": ("static int f(int n) { return A.f(n - 1); }", 1, 1),
    "recursion through a field": ("A next; int size() { return 1 + next.size(); }", 1, 1),
    "recursion through an array": ("A[] kids; int size() { return kids[0].size(); }", 1, 1),
    "recursion through a map": (
        'java.util.Map<String, A> kids; int size() { return kids.get("a").size(); }',
        1,
        1,
    ),
    "delegation is no recursion": ("java.util.List<A> items; int size() { return items.size(); }", 1, 0),
    "super is no recursion": ("public int hashCode() { return super.hashCode(); }", 1, 0),
    "overload by count": (
        "int f(int n) { return f(n, 0); } int f(int n, int m) { return f(n, m - 1); }",
        2,
        1,
    ),
    "overload by type": ("int f(String s) { return f(s.length()); } int f(int n) { return f(n - 1); }", 2, 1),
    "variable arguments": ("int f(int... ns) { return f(1, 2); }", 1, 1),
    "recursion from an inner class": ("void f() { new Object() { void g() { f(); } }; }", 2, 2),
    "synchronized": ("void f() { synchronized (this) { if (a) { } } }", 2, 1),
}


@pytest.mark.parametrize(("members", "cyclomatic", "cognitive"), CONSTRUCTS.values(), ids=CONSTRUCTS)
def test_complexity_is_pmds(members, cyclomatic, cognitive):
    metrics = measure(f"abstract class A {{ {members} }}", "java")
    assert (metrics.cyclomatic, metrics.cognitive) == (cyclomatic, cognitive)
