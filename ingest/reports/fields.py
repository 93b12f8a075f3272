"""Typed fields of JSON objects and XML elements, so that a wrong value is never read as absent."""

import reprlib
from collections.abc import Mapping
from typing import Any

Fields = Mapping[str, Any]

LARGEST = 2**31 - 2


class DamageError(Exception):
    """A recognised report that cannot be read. The registry adds the file's name."""

    def __init__(self, cause: str, mend: str = "Run the tool again and save its output unchanged.") -> None:
        super().__init__(cause, mend)
        self.cause, self.mend = cause, mend


def text(fields: Fields, name: str) -> str | None:
    """Trimmed text; None where it is absent or blank."""
    value = fields.get(name)
    if isinstance(value, str):
        # JSON can spell half a surrogate pair, which no database accepts.
        return (value if value.isascii() else value.encode(errors="replace").decode()).strip() or None
    if value is None:
        return None
    if type(value) is int:
        return str(value)
    raise _wrong(name, value, "text")


def required(fields: Fields, name: str) -> str:
    value = text(fields, name)
    if value is None:
        raise DamageError(f"an entry has no '{name}'")
    return value


def integer(fields: Fields, name: str) -> int | None:
    value = fields.get(name)
    if value is None or value == "":
        return None
    try:
        number = int(value) if type(value) in (str, int) or value.is_integer() else None
    except (AttributeError, ValueError):
        number = None
    if number is None or abs(number) > LARGEST:
        raise _wrong(name, value, "a whole number")
    return number


def position(fields: Fields, name: str, first: int = 1) -> int | None:
    """A line or column counted from `first`, shifted to start at 1. Tools write less for 'unknown'."""
    number = integer(fields, name)
    return None if number is None or number < first else number - first + 1


def child(fields: Fields, *names: str) -> Fields:
    """The object at the end of a chain of names; empty where the chain ends early."""
    for name in names:
        value = fields.get(name)
        if value is None:
            return {}
        if not isinstance(value, dict):
            raise _wrong(name, value, "an object")
        fields = value
    return fields


def children(fields: Fields, name: str) -> list[Fields]:
    value = fields.get(name)
    if value is None:
        return []
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise _wrong(name, value, "a list of objects")
    return value


def required_children(fields: Fields, name: str) -> list[Fields]:
    """For a list of findings, whose absence must not pass for a clean result."""
    if fields.get(name) is None:
        raise DamageError(f"an entry has no '{name}'")
    return children(fields, name)


def lower(value: str | None) -> str | None:
    return value.lower() if value else None


def tool_version(value: str | None) -> str | None:
    """Development builds write `null` or `unknown`."""
    return value if value and value[0].isdigit() else None


def _wrong(name: str, value: object, wanted: str) -> DamageError:
    shown = reprlib.repr(value)
    return DamageError(f"a '{name}' is {shown}, not {wanted}")
