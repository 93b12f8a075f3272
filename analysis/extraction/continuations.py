"""Completions that continue their prompt."""

import re

from lintlake.analysis.extraction.language_guess import guess_language
from lintlake.analysis.languages.registry import descriptor


def is_code_prompt(prompt: str, language: str | None) -> bool:
    """Whether a prompt is the start of a program, and not a request in words."""
    if re.search(r"^```", prompt, re.MULTILINE):
        return False
    if (is_start := descriptor(language).starts_program(prompt)) is not None:
        return is_start
    return guess_language(prompt) is not None or prompt.rstrip().endswith(("{", ")", "=", ":"))


def continues(prompt: str, code: str, language: str | None) -> bool:
    """Whether code follows on from a code prompt, where it might have started the program afresh."""
    if code.lstrip().startswith(prompt.strip()):
        return False
    return descriptor(language).is_fragment(code) or not descriptor(language).restarts(prompt, code)
