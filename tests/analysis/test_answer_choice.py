"""Which program a response offers. The responses are made up for the tests."""

import random

import pytest

from lintlake.analysis.extraction.markers import MARKERS
from lintlake.analysis.extraction.responses import separate

HALVE = "def halve(n):\n    return n // 2\n"
WRONG = HALVE.replace("//", "-")
DRAFT = "def guess(n):\n    return n - 2\n"
DRIVER = "n = int(input())\nprint(halve(n))\n"
SLOW = "n = int(input())\ntotal = 0\nfor i in range(n + 1):\n    total += i\nprint(total)\n"
FAST = "n = int(input())\nprint(n * (n + 1) // 2)\n"
FLOORED = "def halve(n):\n    return math.floor(n / 2)\n"
SCALED = "def halve(n):\n    return n // FACTOR\n"
HALVER = "class Halver {\n    int halve(int n) { return n / 2; }\n}\n"
JS = "function halve(n) {\n  return n >> 1;\n}\n"
CPP = "#include <iostream>\nint main() {\n  int n; std::cin >> n;\n  std::cout << n / 2;\n}\n"


def said(*pieces, label="python"):
    """Pieces that end with a line feed are code."""
    return "".join(f"```{label}\n{piece}```\n" if piece.endswith("\n") else f"{piece}\n" for piece in pieces)


def joined(*blocks):
    return "\n\n".join(blocks)


ONE_PROGRAM = {
    "opened fence": (f"{HALVE}```\nUse:\n{said('print(halve(4))' + chr(10))}", HALVE),
    "opened fence, bare later ones": (f"{HALVE}```\nIt prints:\n```\n2\n```", HALVE),
    "opened fence, closed on the code's line": (
        f"{HALVE.rstrip()}```\nDone.\n{said('halve(4)' + chr(10))}",
        HALVE,
    ),
    "opened before the label": (f"python\n{HALVE}```\nDone.", HALVE),
    "opened fence, then its driver": (f"{HALVE}```\n{said('Then:', DRIVER)}", joined(HALVE, DRIVER)),
    "no fence, then output": (f"{HALVE}```\n2\n```", HALVE),
    "a constant after its use": (said(SCALED, "With:", "FACTOR = 2\n"), joined(SCALED, "FACTOR = 2\n")),
    "an import after its use": (
        said(FLOORED, "It needs:", "import math\n"),
        joined("import math\n", FLOORED),
    ),
    "an example's variable": (said("Given:", "n = 8\n", "Write:", HALVE), HALVE),
    "a driver of test cases": (said(HALVE, "Read the test cases:", DRIVER), joined(HALVE, DRIVER)),
    "an example that reads input": (said(HALVE, "Example usage:", DRIVER), HALVE),
    "a main guard": (
        said(HALVE, "And:", "if __name__ == '__main__':\n    halve(2)\n"),
        joined(HALVE, "if __name__ == '__main__':\n    halve(2)\n"),
    ),
    "a main guard that starts an object": (
        said("app = App()\n", f"@app.route\n{HALVE}", "And:", "if __name__ == '__main__':\n    app.run()\n"),
        joined("app = App()\n", f"@app.route\n{HALVE}", "if __name__ == '__main__':\n    app.run()\n"),
    ),
    "its stub": (said(HALVE, "This fills in:", "def halve(n):\n    pass\n"), HALVE),
    "its signature": (said(HALVE, "With hints:", "def halve(n: int) -> int:\n    ...\n"), HALVE),
    "Java's outline": (said(HALVER, "The class:", "class Halver {\n    // here\n}\n", label="java"), HALVER),
    "all of it fenced as Markdown": (f"````markdown\n{said('So:', HALVE)}````\n", HALVE),
    "a README beside it": (f"{said(HALVE)}````markdown\n{said(WRONG)}````\n", HALVE),
    "a lone call": (
        said("def solve():\n    print(input())\n", "And run it:", "solve()\n"),
        joined("def solve():\n    print(input())\n", "solve()\n"),
    ),
    "a setting": (
        said("import sys\nsys.setrecursionlimit(9999)\n", "Then:", HALVE),
        joined("import sys\nsys.setrecursionlimit(9999)\n", HALVE),
    ),
    "Rust's usage": (
        said("impl A {\n  fn f() {}\n}\n", "Usage:", "fn main() {\n  A::f();\n}\n", label="rust"),
        "impl A {\n  fn f() {}\n}\n",
    ),
    "a script in pieces": (
        said("n = int(input())\n", "Add:", "t = 0\n", "Loop:", "t += n\n", "Show:", "print(t)\n"),
        joined("n = int(input())\n", "t = 0\n", "t += n\n", "print(t)\n"),
    ),
    "a script in steps": (
        said("Step 1:", "xs = input().split()\n", "Step 2:", "xs.sort()\n", "Step 3:", "print(xs)\n"),
        joined("xs = input().split()\n", "xs.sort()\n", "print(xs)\n"),
    ),
    "steps, then all of them": (
        said("import math\n", FLOORED, "Putting it all together:", f"import math\n{FLOORED}{DRIVER}"),
        f"import math\n{FLOORED}{DRIVER}",
    ),
    "a class in pieces": (
        said("class A:\n    x = 1\n", "Its method:", "    def f(self):\n        pass\n"),
        "class A:\n    x = 1\n\n    def f(self):\n        pass\n",
    ),
    "excerpts": (
        said(HALVE + DRIVER, "This halves:", "return n // 2\n", "This reads:", DRIVER),
        HALVE + DRIVER,
    ),
    "a script's excerpt": (said(SLOW, "This reads:", "n = int(input())\n", "Last:", "print(total)\n"), SLOW),
    "an illustration": (said(HALVE, "Division floors:", "print(7 // 2)\n"), HALVE),
    "two functions": (said(HALVE, "And the other:", DRAFT), joined(HALVE, DRAFT)),
    "Java's imports": (
        said("import java.util.*;\n", HALVER, label="java"),
        f"import java.util.*;\n\n{HALVER}",
    ),
    "JavaScript's usage": (said(JS, "So:", "console.log(halve(4));\n" * 5, label="js"), JS),
    "JavaScript's constant": (
        said("const BITS = 1;\n", JS.replace("1", "BITS"), label="js"),
        joined("const BITS = 1;\n", JS.replace("1", "BITS")),
    ),
}
SEVERAL_PROGRAMS = {
    "two scripts, no words": (said(SLOW, FAST), FAST),
    "a script for comparison": (said(FAST, "For comparison, the slow way:", SLOW), FAST),
    "an alternative script": (said(FAST, "Alternatively:", SLOW), FAST),
    "an alternative function": (said(HALVE, "Alternatively:", DRAFT), HALVE),
    "a rejected function": (said(DRAFT, "Wait, that subtracts.", HALVE), HALVE),
    "numbered approaches": (said("## Approach 1", DRAFT, "## Approach 2", "It floors.", "So:", HALVE), HALVE),
    "a final function": (said(DRAFT, "### Final Solution", HALVE), HALVE),
    "a mistake shown last": (said(HALVE, "A common mistake is:", WRONG), HALVE),
    "a broken final answer": (said(WRONG, "Final answer:", "def halve(n:\n"), "def halve(n:\n"),
    "a correction keeps its import": (
        said(f"import math\n{WRONG}", "Corrected:", FLOORED),
        joined("import math\n", FLOORED),
    ),
    "a correction keeps its driver": (said(WRONG + DRIVER, "Corrected:", HALVE), HALVE + DRIVER),
    "a correction precedes the driver": (said(WRONG, DRIVER, "Corrected:", HALVE), joined(HALVE, DRIVER)),
    "a draft's helper goes with it": (said(f"{DRAFT}def halve(n):\n    return guess(n)\n", HALVE), HALVE),
    "bodies": (said("    return n - 2 + 0\n", "Corrected:", "    return n // 2\n"), "    return n // 2\n"),
    "Java": (said("A first attempt:", "class Slow {}\n", "Now:", HALVER, label="java"), HALVER),
    "JavaScript": (said(JS.replace(">> 1", "- 1 - 1"), "Or:", JS, label="js"), JS),
    "C++": (said(CPP.replace("int main", "int f() { return 1; }\nint main"), CPP, label="cpp"), CPP),
}


@pytest.mark.parametrize(("response", "program"), ONE_PROGRAM.values(), ids=ONE_PROGRAM)
def test_one_program_is_whole(response, program):
    found = separate(response)
    assert (found.programs, found.had_choice, found.left_open) == ([program], False, False)


@pytest.mark.parametrize(("response", "program"), SEVERAL_PROGRAMS.values(), ids=SEVERAL_PROGRAMS)
def test_a_choice_between_programs_is_recorded(response, program):
    found = separate(response)
    assert (found.programs, found.had_choice) == ([program], True)


def test_the_function_that_the_prompt_asks_for_is_never_a_draft():
    response = said(HALVE, "A faster version:", DRAFT)
    assert separate(response, "python", "def halve(n):\n").programs == [HALVE]


def test_the_function_that_the_prompt_asks_for_gets_no_driver():
    assert separate(said(HALVE, "Then:", DRIVER), "python", "def halve(n):\n").programs == [HALVE]


def test_a_body_wins_over_a_longer_call_of_its_function():
    found = separate(said("    return n\n", "So:", "print(halve(400))\n"), "python", "def halve(n):\n")
    assert (found.programs, found.had_choice) == (["    return n\n"], False)


@pytest.mark.parametrize(
    "response",
    [
        f"◁think▷{said(DRAFT)}◁/think▷{said(HALVE)}",
        f"{said(DRAFT)}[/THINK]{HALVE}",
        f"<|begin_of_thought|>{said(DRAFT)}<|end_of_thought|><|begin_of_solution|>{HALVE}<|end_of_solution|>",
        f'<think>Is it "</think>"? {said(DRAFT)}</think><answer>{HALVE}</answer>',
        f"{said(HALVE)}<thinking>{said(DRAFT)}</thinking>That is all.",
        f"<|im_start|>user\n{said(DRAFT)}<|im_end|>\n<|im_start|>assistant\n{HALVE}<|im_end|>",
        f"<s>[INST] {said(DRAFT)} [/INST] [PYTHON]\n{HALVE}[/PYTHON]</s>",
        f"{HALVE}<|endoftext|>{DRAFT}",
        f"```python\n{HALVE}<|eot_id|>",
        f"{HALVE}[/PYTHON]\n[TESTS]\nassert halve(2)\n[/TESTS]",
        f"{HALVE}[DONE]",
        f'<code lang="python">\n{HALVE}</code>',
        f"{said(HALVE)}<output>\nn = 2\n</output>",
        f"Here: <code>\n{HALVE}</code> where <code>n</code> is whole.",
        f"```python\n[PYTHON]\n{HALVE}[/PYTHON]\n```",
        f"{said(HALVE)}<output>2</output>",
    ],
)
def test_markers_are_taken_off(response):
    found = separate(response)
    assert (found.programs, found.left_open) == ([HALVE], False)


@pytest.mark.parametrize("response", ["[THINK]Try", "analysisWe need", "<|channel|>analysis<|message|>Try"])
def test_reasoning_that_never_ends_is_no_answer(response):
    found = separate(f"{response}\n{said(DRAFT)}")
    assert (found.programs, found.left_open) == ([], True)


def test_code_that_mentions_a_marker_keeps_it():
    marks = {mark for marker in MARKERS for mark in (marker.opening, marker.closing) if mark}
    for mark in sorted(marks):
        for line in (f'x = "a{mark}"', f"x = '{mark}'", f"# drops {mark}", f'"""\n{mark}\n"""'):
            code = f"{HALVE}{line}\n{DRIVER}"
            assert separate(code).programs == separate(said("So:", code)).programs == [code]


@pytest.mark.parametrize("line", ["analysis = 1", "x = rows[DONE]", "x = rows[0][CODE]", "x = {1: [TEST]}"])
def test_code_that_looks_like_a_marker_is_kept(line):
    code = f"{line}\n{HALVE}"
    assert separate(code).programs == separate(said(code)).programs == [code]


def test_any_mix_of_blocks_and_markers_is_read():
    chance = random.Random(1)
    pieces = [HALVE, WRONG, DRAFT, DRIVER, SLOW, HALVER, JS, CPP, "import math\n", "@x\n", "  y\n", "'''\n"]
    pieces += [
        "Final answer:",
        "Step 2:",
        "Corrected:",
        "Alternatively:",
        "```",
        "<think>",
        "</answer>",
        "[CODE]",
    ]
    for _ in range(400):
        label = chance.choice(["python", "java", "js", "cpp", ""])
        found = separate(said(*chance.choices(pieces, k=6), label=label))
        assert all(program.strip() for program in found.programs)
