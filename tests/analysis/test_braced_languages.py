"""JavaScript, TypeScript, C, C++, Go, Rust and C#. Measures are counted by hand from docs/code-metrics.md."""

import subprocess
import sys

import pytest

from lintlake.analysis.alignment.code import Code
from lintlake.analysis.code_metrics import measure
from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.extraction.responses import separate
from lintlake.analysis.functions import functions_in
from lintlake.analysis.languages.registry import descriptor, parses

# One function in each language. A loop (1) holds an `if` (2) with a run of && (1), an `else if` (1) and an
# `else` (1) that recurs (1). A switch (1) has two cases and a default. Cyclomatic: 1 + 1 + 3 + 1 + 2.
BODY = """{
    while (n > 0) {
        if (n > 1 && n > 2 && n > 3) { n -= 1; } else if (n > 4) { n -= 2; } else { walk(n); }
    }
    switch (n) { case 1: case 2: return 1; default: return 0; }
}
"""
PROGRAMS = {
    "javascript": f"class Box {{ size = 1; #key; }}\nconst walk = (n) => {BODY}",
    "typescript": f"class Box {{ size = 1; private key?: string; }}\nexport function walk(n: number) {BODY}",
    "c": f"struct Box {{ int size, (*key)(void); }};\nstruct Box *walk(int n) {BODY}",
    "cpp": f"class Box {{ int key; public: int size; int get(); }};\nconst int &walk(int n) {BODY}",
    "csharp": f"class Box {{ int key; public int size;\nstatic int walk(int n) {BODY}}}",
    "go": """package box
type Box struct { Size, key int }
func walk(n int) int {
    for n > 0 {
        if n > 1 && n > 2 && n > 3 { n -= 1 } else if n > 4 { n -= 2 } else { walk(n) }
    }
    switch n { case 1: return 1; case 2: return 1; default: return 0 }
}
""",
    "rust": """struct Box { pub size: i32, key: i32 }
fn walk<'a>(mut n: i32) -> i32 {
    while n > 0 {
        if n > 1 && n > 2 && n > 3 { n -= 1; } else if n > 4 { n -= 2; } else { walk(n); }
    }
    match n { 1 => 1, 2 => 1, _ => 0 }
}
""",
}
each_language = pytest.mark.parametrize("language", PROGRAMS)


@each_language
def test_one_program_measures_the_same_in_each_language(language):
    found = measure(PROGRAMS[language], language)
    assert (found.parses, found.cyclomatic, found.cognitive, found.max_nesting) == (True, 8, 8, 2)
    assert (found.classes, found.methods, found.fields) == (1, 1, 2)
    assert found.public_fields == (2 if language == "c" else 1)


@each_language
def test_declarations_have_their_names(language):
    code = Code({descriptor(language).file_name(""): PROGRAMS[language]})
    declared = [(one.kind, one.name) for one in code.statements if one.kind in ("type", "function")]
    assert declared == [("type", "Box"), ("function", "walk")]
    [_, function] = functions_in(PROGRAMS[language], language)
    assert (function.name.removeprefix("Box."), function.cyclomatic) == ("walk", 8)


@each_language
def test_a_program_that_was_cut_off_is_broken_and_the_probe_is_not(language):
    found = measure(PROGRAMS[language].partition("else if")[0], language)
    assert (found.parses, found.cyclomatic) == (False, None)
    assert parses(descriptor(language).harmless_program, language)


@pytest.mark.parametrize(
    ("language", "code", "measures"),
    [
        ("javascript", "function f(xs) { return xs.map(x => x ? 1 : x ?? 2) }", (4, 3, 1)),
        ("javascript", "if (a) { b() }", (2, 1, 0)),
        ("javascript", "function f() { out: for (;;) { try { break out } catch { throw 1 } } }", (3, 4, 1)),
        ("cpp", "bool f(int a) { return [&] { return a and a or !a; }() || typeid(int) == t; }", (4, 3, 1)),
        ("rust", "fn f(a: A) -> A { if let Some(b) = a && b > 0 { g(b)?; } a }", (4, 2, 1)),
        ("csharp", "class A { int F(int a) => a switch { 1 => 2, 2 => 3, _ => 4 }; }", (3, 1, 1)),
        ("csharp", "class A { int B { get { return c ? 1 : 2; } } }", (2, 1, 0)),
        ("typescript", "const A = (p: P) => <a href='x'>it's {p.b && <b/>} :)</a>", (2, 1, 1)),
        ("typescript", "function f(a: unknown) { return <number>a }", (1, 0, 1)),
    ],
)
def test_constructs_of_one_language(language, code, measures):
    found = measure(code, language)
    assert (found.cyclomatic, found.cognitive, found.methods) == measures


@pytest.mark.parametrize(
    ("language", "code", "loc"),
    [
        ("cpp", '/* a\n b */\nauto s = R"x(\n// text )"\n)x";\n// a \\\n b\nint n = 1\'000; // it\'s\n', 4),
        ("c", "char c = '\"'; /* a\n \" */\n", 1),
        ("javascript", "const a = /[/*]/;\nconst b = `\n// ${c(`\n/* `)}\n`;\n// c\n", 5),
        ("go", "package a\nvar s = `\\`\n// a\nvar t = `\n// text\n`\n", 5),
        ("rust", '/* a /* b */\n c */\nconst S: &\'static str = r#""\n// text\n"#;\n/// d\n', 3),
        ("csharp", 'class A {\nstring s = @"\\", t = $"{F("/*")}";\n// a\nint b;\n}\n', 4),
    ],
)
def test_lines_leave_out_comments_and_keep_what_only_looks_like_one(language, code, loc):
    found = measure(code, language)
    assert (found.loc, found.parses) == (loc, True)


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("cpp", "#define REP(i, n) for (int i = 0; i < n; i++)\nvoid f(int a) { REP(i, 3) a += i; }\n"),
        ("cpp", "#define BEGIN {\nint main() BEGIN return 0; }\n"),
        ("cpp", '#include "open.h"\nOPEN_NAMESPACE int a; }\n'),
        ("c", "#ifdef A\nint f(int a) {\n#else\nint f(void) {\n#endif\nreturn 0; }\n"),
        ("c", "int main(void) <% return 0; }\n"),
        ("c", "namespace a { template <class T> T b; }\n"),  # a header of C++
        ("go", "package a\nvar p = new(1 + 2)\n"),
        ("csharp", "class A {\n#if B\nvoid F(int a) {\n#else\nvoid F() {\n#endif\n} }\n"),
        ("typescript", "export type * as a from 'a';\ninterface B<in out T> { c: T }\n"),
    ],
)
def test_what_a_compiler_accepts_is_never_broken(language, code):
    found = measure(code, language)
    assert found.parses is not False
    assert found.parses or (found.is_in_doubt and found.cyclomatic is None)


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("cpp", "#include <vector>\n#define ll long long\nint f() { return (1; }\n"),
        ("cpp", "int f() { return 1; }\n}\n"),
        ("c", "int f(void) { int a = ; }\n"),
        ("javascript", "function f(a) { return a + ; }\n"),
        ("go", 'package a\nvar s = "open\n'),
        ("rust", "fn f() {}\n```\n"),
    ],
)
def test_what_no_compiler_accepts_is_broken(language, code):
    assert parses(code, language) is False


def test_a_response_is_not_one_program_though_its_fences_would_parse_as_templates():
    assert separate("Answer:\n```js\nconst a = 1;\n```\n").programs == ["const a = 1;\n"]
    assert separate("```c = a + b```", "python").programs == ["c = a + b\n"]


def test_types_tell_typescript_from_javascript():
    assert guess_language("function f(a: number) {\n  const b = a;\n}\n") == "typescript"
    assert guess_language("function f(a) {\n  const b = a;\n}\n") == "javascript"


@pytest.mark.parametrize(
    ("after", "is_respelt"),
    [
        ('const f = (a) => [(a + 1) * 2, , "it\'s",];', True),
        ("const f = a => [a + 1 * 2, , 'it\\'s']", False),
        ("const f = a => [(a + 1) * 2, 'it\\'s']", False),
        ("const f = a => [(a - 1) * 2, , 'it\\'s']", False),
    ],
)
def test_a_formatter_only_respells_a_script(after, is_respelt):
    before = "const f = a => [(a + 1) * 2, , 'it\\'s']"
    assert descriptor("javascript").is_respelt(before, after) == is_respelt


def test_a_grammar_is_not_imported_before_it_is_used():
    check = "import sys, lintlake.analysis.languages.registry; assert 'tree_sitter_cpp' not in sys.modules"
    subprocess.run([sys.executable, "-P", "-c", check], check=True)
