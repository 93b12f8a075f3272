"""The fields of a record that its reader has no use for, such as a duration. They are kept for queries."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from lintlake.study.answers.fields import Fields, shown, storable
from lintlake.study.tables import name_key

_LONGEST_VALUE = 500
_MOST_ITEMS = 50  # of a list or of an object within the record
_DEEPEST = 4
_TOO_LARGE, _SECRET = "being long or deeply nested", "since they may be secrets"
_SECRET_NAME = re.compile(
    r"(?:api|access|private|subscription|license|openai|anthropic|gemini)keys?|secret|passw(?:or)?d|passphrase"
    r"|credential|authorization|cookie|bearer|headers$|^(?:auth|env|environ|pwd)$"
)
_SECRET_IF_TEXT = re.compile(r"(?<!eos)(?<!bos)(?<!pad)(?<!stop)token$")  # time_to_first_token is a number
_SECRET_VALUE = re.compile(
    r"\b(?:sk-|gsk_|hf_|xai-|gh[pousr]_|github_pat_|AIza|AKIA|eyJ)[\w-]{16}|\bBearer \S{8}|PRIVATE KEY"
    r"|://[^/\s:@]+:[^/\s@]+@|(?i:(?:[?&]|api[-_]?)key|token|secret|password)=\S{8}"
)
_TOKEN_FIELDS = {
    side: {holder + name for holder in ("", "usage.", "metrics.accumulated_token_usage.") for name in names}
    for side, names in (
        ("input", ("input_tokens", "prompt_tokens")),
        ("output", ("output_tokens", "completion_tokens")),
    )
}


class OtherField(NamedTuple):
    name: str  # as the record spells it, with dots between the keys of nested objects
    value: str | None
    shared_by: int = 1  # the solutions that its record holds
    why_not_kept: str | None = None


OtherFields = tuple[OtherField, ...]


def keys_of(*names: str) -> frozenset[str]:
    return frozenset(map(name_key, names))


def other_fields(record: Fields, read: frozenset[str], shared_by: int = 1) -> OtherFields:
    """All but the fields in `read`, which `keys_of` gives. An empty field is left out."""
    return flattened(record.saved, read, shared_by)


def flattened(
    saved: Mapping[str, Any], read: frozenset[str] = frozenset(), shared_by: int = 1
) -> OtherFields:
    found: dict[str, OtherField] = {}
    for name, value, why_not_kept in _leaves(saved, read, "", 1):
        while name in found:  # "a.b" beside {"a": {"b": ...}}
            name += "_"
        found[name] = OtherField(name, value, shared_by, why_not_kept)
    return tuple(found.values())


def combined(by_label: Mapping[str, OtherFields]) -> OtherFields:
    """Several records' fields as one solution's. Where they differ, each name gets its record's label."""
    values: dict[str, set[str | None]] = {}
    for fields in by_label.values():
        for field in fields:
            values.setdefault(field.name, set()).add(field.value)
    found: dict[str, OtherField] = {}
    for label, fields in by_label.items():
        for field in fields:
            name = f"{label}.{field.name}" if label and len(values[field.name]) > 1 else field.name
            found.setdefault(name, field._replace(name=name))
    return tuple(found.values())


def tokens_in(fields: OtherFields, side: Literal["input", "output"]) -> int | None:
    """A record that was made from a response, or by an agent, may count them under a name of its own."""
    stated = (field.value or "" for field in fields if field.name in _TOKEN_FIELDS[side])
    return next((int(value) for value in stated if re.fullmatch("[0-9]{1,12}", value)), None)


def _leaves(
    saved: Mapping[str, Any], read: frozenset[str], prefix: str, depth: int
) -> Iterator[tuple[str, str | None, str | None]]:
    for key, value in saved.items():
        if value is None or name_key(prefix + key) in read or value in ("", [], {}):
            continue
        name = storable(prefix + key)
        if _is_secret(key, isinstance(value, str | list | dict)):
            yield name, None, _SECRET
        elif isinstance(value, dict) and len(value) <= _MOST_ITEMS and depth < _DEEPEST:
            yield from _leaves(value, read, f"{name}.", depth + 1)
        elif (text := _as_text(value)) is None or len(text) > _LONGEST_VALUE:
            yield name, None, _TOO_LARGE
        elif len(text) > 10 and _SECRET_VALUE.search(text):
            yield name, None, _SECRET
        elif text.strip():
            yield name, text, None


@lru_cache(maxsize=4096)
def _is_secret(key: str, is_text: bool) -> bool:
    return bool(_SECRET_NAME.search(name_key(key)) or (is_text and _SECRET_IF_TEXT.search(name_key(key))))


def _as_text(value: object) -> str | None:
    if isinstance(value, list):
        is_plain = len(value) <= _MOST_ITEMS and all(isinstance(v, str | int | float | None) for v in value)
        return storable(json.dumps(value, ensure_ascii=False)) if is_plain else None
    return None if isinstance(value, dict | bytes) else shown(value)
