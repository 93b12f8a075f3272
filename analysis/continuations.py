"""Completions that continue their prompt."""

import re

from lintlake.analysis.language_guess import guess_language
from lintlake.analysis.lexing import (
    open_braces,
    without_comments,
    without_comments_or_literals,
)
from lintlake.analysis.syntax import top_level_types
from lintlake.analysis.validity import parses

_PYTHON_DEFINITION = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)


def is_code_prompt(prompt: str, language: str | None) -> bool:
    """Whether a prompt is the start of a program, and not a request in words."""
    if re.search(r"^```", prompt, re.MULTILINE):
        return False
    if language == "java":
        return open_braces(prompt) > 0 or bool(parses(prompt + "\nclass A {}", "java"))
    if language == "python":
        # A prompt may stop at a signature, in a docstring, or at `return`.
        endings = ("", "\n" + " " * 16 + "0", " 0", '"""')
        return any(parses(prompt + ending, "python") for ending in endings) and bool(
            re.search(r"\W\s", prompt)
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
