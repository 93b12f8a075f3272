import pytest

from lintlake.analysis.extraction.prompt_lines import prompt_line_numbers

PROMPT = '''import math


def helper(xs):
    total = 0
    return total


def area(r):
    """The area of a circle."""
'''
HEAD = 'def area(r):\n    """The area of a circle."""\n'
BODY = "    return math.pi * r * r\n"


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        pytest.param(PROMPT + BODY, range(1, 11), id="continued"),
        pytest.param((PROMPT + BODY).replace("\n", "\r\n"), range(1, 11), id="other line ends"),
        pytest.param(PROMPT.replace("\n\n\n", "\n\n") + BODY, range(1, 9), id="fewer blank lines"),
        pytest.param("\n" + PROMPT + BODY, range(1, 12), id="a blank line first"),
        pytest.param("import os\n" + PROMPT + BODY, range(2, 12), id="an import of its own first"),
        pytest.param(HEAD + BODY, [1, 2], id="the function alone"),
        pytest.param("def area(r):\n" + BODY, [1], id="without the documentation"),
        pytest.param(HEAD + "    total = 0\n" + BODY, [1, 2], id="its own line equals a helper's"),
        pytest.param(HEAD + "    pass\nimport math\nimport math\n", [1, 2, 4], id="each line once"),
        pytest.param("def other(r):\n" + BODY, [], id="nothing"),
    ],
)
def test_lines_are_found_by_their_content(program, expected):
    assert prompt_line_numbers(PROMPT, program, "python") == list(expected)
