"""The responses here are made up for the tests."""

import pytest

from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.extraction.responses import is_refusal, separate

ADDER = "public class Adder {\n    int add(int a, int b) {\n        return a + b;\n    }\n}\n"
DRAFT = ADDER.replace("a + b", "a - b")
NODE = "class Node {\n    int value;\n}\n"
DRIVER = "public class Main {\n    public static void main(String[] a) {\n        new Adder();\n    }\n}\n"
ADD = "def add(a, b):\n    return a + b\n"
DOUBLE = "def double(a):\n    return add(a, a)\n"
DOCUMENTED = 'def add(a, b):\n    """Use:\n    ```\n    add(1, 2)\n    ```\n    """\n    return a + b\n'


def fenced(code, label="java"):
    return f"```{label}\n{code}```\n"


def indented(text):
    return "".join(f"    {line}" for line in text.splitlines(keepends=True))


RESPONSES = {
    "one fence": (f"Sure.\n{fenced(ADDER)}Done.", [ADDER]),
    "no label": (fenced(ADDER, ""), [ADDER]),
    "label with a title": (fenced(ADDER, "Java title=Adder.java"), [ADDER]),
    "labelled as text": (fenced(ADDER, "text"), [ADDER]),
    "tildes": (f"~~~java\n{ADDER}~~~", [ADDER]),
    "CRLF": (fenced(ADDER).replace("\n", "\r\n"), [ADDER]),
    "in a list": (f"1. Write it:\n\n{indented(fenced(ADDER))}2. Run it.", [ADDER]),
    "opened after words": (f"Here it is: {fenced(ADDER)}", [ADDER]),
    "closed on the last line": (f"```java\n{ADDER.rstrip()}```\nDone.", [ADDER]),
    "on one line": ("```class A {}```", ["class A {}\n"]),
    "shell and output": (fenced("javac A.java\n", "bash") + fenced(ADDER) + fenced("Sum: 3\n", ""), [ADDER]),
    "build file": (fenced("<project>\n" * 30, "xml") + fenced(ADDER), [ADDER]),
    "usage statements": (fenced(ADDER) + fenced("int sum = new Adder().add(1, 2);\n" * 9), [ADDER]),
    "usage class": (f"{fenced(ADDER)}Example usage:\n{fenced(DRIVER)}", [ADDER]),
    "a main class of its own": (f"{fenced(ADDER)}**Main.java**\n{fenced(DRIVER)}", [ADDER, DRIVER]),
    "several classes": (fenced(NODE) + fenced(ADDER), [NODE, ADDER]),
    "corrected": (f"{fenced(DRAFT)}That subtracts. Corrected:\n{fenced(ADDER)}", [ADDER]),
    "one class corrected": (fenced(NODE + DRAFT) + fenced(ADDER), [NODE, ADDER]),
    "later excerpt": (fenced(ADDER) + fenced("public class Adder {\n    // ... as above\n}\n"), [ADDER]),
    "begun again": (f"```java\npublic class Adder {{\n{fenced(ADDER)}", [ADDER]),
    "reasoning": (f"<think>\n{fenced(NODE)}</think>\n{fenced(ADDER)}", [ADDER]),
    "reasoning with a closing tag only": (f"{fenced(NODE)}Good.</think>{fenced(ADDER)}", [ADDER]),
    "a tag in a string": (fenced('END = "</think>"\n', "python"), ['END = "</think>"\n']),
    "a tag within a string": (fenced('END = "a</think>b"\n', "python"), ['END = "a</think>b"\n']),
    "no fence": (ADDER, [ADDER]),
    "no fence, with prose": (f"Here's the class:\n\n{ADDER}\nIt adds (in O(1)).", [ADDER]),
    "no fence, Python": (f"Try this one:\n# Adds.\n{ADD}\nExplanation:\n- it adds", [f"# Adds.\n{ADD}"]),
    "closing fence only": (f"{ADDER}```\nThat is all.", [ADDER]),
    "Python with usage": (f"{fenced(ADD, 'python')}Then:\n" + fenced("print(add(1, 2))\n", "python"), [ADD]),
    "Python with tests": (
        f"{fenced(ADD, 'py')}To test it:\n" + fenced("def test_add(): add(1, 2)\n", "py"),
        [ADD],
    ),
    "Python in steps": (
        fenced("import os\n", "py") + fenced(ADD, "py") + fenced(DOUBLE, "py"),
        [f"import os\n\n\n{ADD}\n\n{DOUBLE}"],
    ),
    "Python corrected": (fenced(ADD.replace("+", "-"), "py") + fenced(ADD, "py"), [ADD]),
    "a session": (fenced(ADD, "python") + fenced(">>> add(1, 2)\n3\n" * 9, "python"), [ADD]),
    "fence in a docstring": (fenced(DOCUMENTED, "python"), [DOCUMENTED]),
    "fence in an unfenced docstring": (DOCUMENTED, [DOCUMENTED]),
    "prose alone": ("First sort the list, then return its middle.", []),
    "one word": ("Sorry", []),
    "output alone": (fenced("42\n", "text"), []),
    "empty fence": ("```java\n```", []),
}


@pytest.mark.parametrize(("response", "programs"), RESPONSES.values(), ids=RESPONSES)
def test_the_code_in_a_response(response, programs):
    found = separate(response)
    assert (found.programs, found.left_open) == (programs, False)


def test_prose_keeps_other_blocks_and_drops_reasoning():
    response = f"<think>Hm.</think>Here: {fenced(ADDER)}Run:\n```sh\njava Adder\n```"
    assert separate(response).prose == "Here:\nRun:\n```sh\njava Adder\n```"


@pytest.mark.parametrize(
    ("response", "programs"), [("```java\nclass A {\n", ["class A {\n"]), (f"<think>{fenced(ADDER)}", [])]
)
def test_a_response_that_is_left_open(response, programs):
    found = separate(response)
    assert (found.programs, found.left_open) == (programs, True)


def test_the_studys_language_picks_among_blocks():
    assert separate(fenced(ADDER) + fenced(ADD, "python"), "python").programs == [ADD]


@pytest.mark.parametrize(
    ("prose", "expected"),
    [
        ("I\u2019m sorry, but I can\u2019t help with that.", True),
        ("I am unable to provide this program.", True),
        ("I must decline this request.", True),
        ("Which version of Java do you use?", False),
        ("The list cannot be empty.", False),
    ],
)
def test_refusals(prose, expected):
    assert is_refusal(prose) is expected


@pytest.mark.parametrize(
    ("code", "language"),
    [
        (ADDER, "java"),
        ("/*\ndef add(a, b):\n*/\nclass A {}", "java"),
        (ADD, "python"),
        ("import sys\nprint(sys.argv)", "python"),
        ("#include <vector>\nclass A {};", "cpp"),
        ("using System;\nclass A {}", "csharp"),
        ("function add(a, b) {\n  return a + b;\n}", "javascript"),
        ("The answer is 3.", None),
    ],
)
def test_guess_language(code, language):
    assert guess_language(code) == language
