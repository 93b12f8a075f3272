"""Reads one response as a provider has just sent it, so that a runner judges it as a build will."""

from pathlib import Path
from typing import Any

from lintlake.study.answers import anthropic, gemini, openai
from lintlake.study.answers.attempts import Attempt
from lintlake.study.answers.fields import Fields
from lintlake.study.errors import InputError

_READERS = (
    (openai.is_chat, openai.read_chat),
    (anthropic.is_message, anthropic.read_message),
    (gemini.is_response, gemini.read_response),
)


def attempt_in(body: Any) -> Attempt | None:
    """The first answer in a response's body; None if it holds none that can be read."""
    if not isinstance(body, dict):
        return None
    fields, blank = Fields(Path(), "the response", body), Attempt(Path(), "the response", "", "", "response")
    try:
        attempts = next((read(fields, blank) for matches, read in _READERS if matches(fields)), [])
    except InputError:
        return None
    return attempts[0] if attempts else None
