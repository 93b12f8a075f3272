"""Completions that continue their prompt, and the lines that the model did not write."""

import re

from lintlake.analysis.language_guess import guess_language
from lintlake.analysis.lexing import open_braces, split_lines, without_comments, without_comments_or_literals
from lintlake.analysis.syntax import top_level_types
from lintlake.analysis.validity import parses

_PYTHON_DEFINITION = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)


def is_code_prompt(prompt: str, language: str | None) -> bool:
    """Whether a prompt is the start of a program, and not a request in words."""
    if re.search(r"^```", prompt, re.MULTILINE):
        return False
    if language == "java":
        return any(
            parses(prompt + "\n" + "}" * open_braces(prompt) + end, "java") for end in ("", "class A {}")
        ) or (open_braces(prompt) > 0)
    if language == "python":
        return bool(prompt.strip()) and any(
            parses(prompt + end, "python") for end in ("", "\n" + " " * 16 + "0")
        )
    return guess_language(prompt) is not None or prompt.rstrip().endswith(("{", ")", "=", ":"))


def is_fragment(code: str, language: str | None) -> bool:
    """Whether code begins in the middle of something that it does not open."""
    first = next((line for line in without_comments(code, language).split("\n") if line.strip()), "")
    if language == "python":
        return first[:1].isspace() or bool(re.match(r"return\b", first))
    if language == "java" and top_level_types(code):
        return first[:1].isspace() and open_braces(code) < 0
    return first[:1].isspace() or open_braces(code) < 0


def continues(prompt: str, code: str, language: str | None) -> bool:
    """Whether code follows on from a code prompt, where it might have started the program afresh."""
    if code.lstrip().startswith(prompt.strip()):
        return False
    if is_fragment(code, language):
        return True
    if language == "java":
        return not set(top_level_types(prompt)) & set(top_level_types(code)) and (
            open_braces(prompt) <= 0 or not top_level_types(code)
        )
    if language == "python":
        asked = _PYTHON_DEFINITION.findall(without_comments_or_literals(prompt, "python"))[-1:]
        return not set(asked) & set(_PYTHON_DEFINITION.findall(code))
    return prompt.strip().rpartition("\n")[2].strip() not in code


def prompt_lines(prompt: str, program: str) -> int:
    """How many of a program's leading lines are the prompt's. Blank lines and line ends may differ."""
    expected = (line.rstrip() for line in split_lines(prompt) if line.strip())
    count = 0
    for number, line in enumerate(split_lines(program), 1):
        if line.strip():
            if line.rstrip() != next(expected, None):
                break
            count = number
    return count
