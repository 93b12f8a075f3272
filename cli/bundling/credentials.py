"""Finds keys, tokens and passwords in text: by their value, their shape, or the name beside them."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_NAME = (
    r"(?:api|access|private|secret)[-_.]?key|token|secret|passw(?:or)?d|passphrase|credentials?"
    r"|authorization|cookie"
)
SECRET_NAME = re.compile(rf"(?:{_NAME}|[-_.]key|\.login)$", re.IGNORECASE)
_SURELY_SECRET = re.compile(r"(?:api[-_]?key|^password|^passphrase|^authorization|^cookie)$", re.IGNORECASE)
_SHAPES = re.compile(
    r"""(?<![\w-]) (
        sk-(?=[\w-]*\d)[\w-]{20,} | AIza[\w-]{35} | hf_[A-Za-z0-9]{30,} | (?:gsk_|xai-)\w{30,}  # models
      | gh[pousr]_\w{30,} | github_pat_\w{30,} | glpat-[\w-]{20,} | sq[upa]_[0-9a-f]{40}  # forges, SonarQube
      | A[KS]IA[A-Z0-9]{16} | xox[abprs]-[\w-]{10,}                                     # AWS, Slack
      | eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]+                                            # a JSON web token
      | -----BEGIN[ A-Z]*PRIVATE[ ]KEY-----[\w\s+/=\\]+-----END[ A-Z]*PRIVATE[ ]KEY-----
    )""",
    re.VERBOSE,
)
_IN_ADDRESS = re.compile(r"://([^\s/@\"'<>]+)@")
_AFTER_NAME = re.compile(
    rf"""(?: (?:{_NAME}|[-_.?&]key|\.login) (?: \\?["']? [ ]* [=:] [ ]* \\?["']? | "[ ]value=" )
           | --[\w-]*(?:{_NAME}|key) [ ]+ | bearer[ ] | basic[ ] )
        ([\w.+/=~!#$%*@-]{{8,}})""",
    re.VERBOSE | re.IGNORECASE,
)


def is_key_like(value: str, shortest: int = 8) -> bool:
    """Letters and digits in one word. A plain word under a secret's name is more often code or prose."""
    is_one_word = len(value) >= shortest and not re.search(r"\s|^[/~]|:[/\\]", value)
    return is_one_word and bool(re.search(r"\d", value) and re.search("[A-Za-z]", value))


def is_secret_field(name: str, value: str) -> bool:
    """A `token` may also be a model's, so its value decides."""
    is_key = bool(SECRET_NAME.search(name)) and is_key_like(value, 16)
    return is_key or bool(value and "\n" not in value and _SURELY_SECRET.search(name))


def apparent_secrets(text: str) -> Iterator[str]:
    yield from _SHAPES.findall(text)
    yield from (found for found in _IN_ADDRESS.findall(text) if ":" in found or is_key_like(found))
    yield from filter(is_key_like, _AFTER_NAME.findall(text))


def users_secrets(study: Path, key_variables: Iterable[str]) -> dict[str, str]:
    """The values of secret variables, in the environment and in the study's `.env`, with their names."""
    variables = list(os.environ.items())
    for path in filter(Path.is_file, sorted(study.glob(".env*"))):
        lines = path.read_text(encoding="utf-8", errors="replace")
        variables += re.findall(r"""^(?:export )? *(\w+) *= *["']?([^\s"']+)""", lines, re.MULTILINE)
    declared = set(key_variables)
    return {
        value: name
        for name, value in variables
        if (name in declared and len(value) >= 12) or (SECRET_NAME.search(name) and is_key_like(value, 12))
    }
