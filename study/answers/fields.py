"""One row or JSON object, read through accessors that check types and say where a bad value is."""

import math
import re
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any

from lintlake.study import limits
from lintlake.study.errors import InputError
from lintlake.study.tables import VERDICTS, is_missing, name_key

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

_key = lru_cache(maxsize=4096)(name_key)


def storable(text: str) -> str:
    """Text that UTF-8 and a database can hold. One character replaces one, so that columns stay true."""
    return text if text.isascii() and "\0" not in text else _UNSTORABLE.sub("\ufffd", text)


def shown(value: object) -> str:
    """A plain value as a table would show it: 3.0 is `3`, and a missing value is empty."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    return storable(str(int(value) if isinstance(value, float) and value.is_integer() else value))


class Fields:
    """Keys match whatever their case and separators: `finishReason` is `finish_reason`."""

    __slots__ = ("_values", "path", "place", "saved")

    def __init__(self, path: Path, place: str, saved: dict[str, Any]) -> None:
        self.path, self.place, self.saved = path, place, saved
        self._values = {_key(key): value for key, value in saved.items()}

    def error(self, cause: str, mend: str) -> InputError:
        return InputError(self.path, storable(f"{self.place}: {cause}"), storable(mend))

    def wrong_format(self, cause: str) -> InputError:
        return self.error(cause, "Keep records of one format in a file.")

    def has(self, *keys: str) -> bool:
        return all(_key(key) in self._values for key in keys)

    def get(self, key: str) -> Any:
        value = self._values.get(_key(key))
        if len(self._values) < len(self.saved):
            spellings = [name for name in self.saved if _key(name) == _key(key)]
            if len(spellings) > 1:
                raise self.error(
                    f"'{spellings[0]}' and '{spellings[1]}' name one field", "Remove one of them."
                )
        return None if isinstance(value, float) and math.isnan(value) else value

    def text(self, key: str) -> str | None:
        value = self.get(key)
        if value is None:
            return None
        if not isinstance(value, str):
            raise self._wrong(key, "text")
        return self._checked(key, value)

    def label(self, key: str) -> str | None:
        """A name or an id, trimmed. The number 7 is `7`."""
        if (value := self.get(key)) is None:
            return None
        # As a number, 1.10 has already become 1.1, which may be another task.
        is_fraction = isinstance(value, float) and not value.is_integer()
        if is_fraction or isinstance(value, bool | list | dict | bytes):
            raise self._wrong(key, "text or a whole number")
        return shown(value).strip() or None

    def whole(self, key: str) -> int | None:
        if (value := self.get(key)) is None:
            return None
        if isinstance(value, str | int | float | Decimal):
            text = shown(value).strip()
            if is_missing(text):
                return None
            if found := re.fullmatch(r"([0-9]{1,9})(?:[.,]0{1,2})?", text):
                return int(found[1])
        raise self._wrong(key, "a whole number from 0")

    def flag(self, key: str) -> bool | None:
        if (value := self.get(key)) is None:
            return None
        text = "?" if isinstance(value, list | dict) else shown(value).strip().lower()
        if text not in VERDICTS and not is_missing(text):
            raise self._wrong(key, "true or false (or 1, 0, yes, no, pass, fail)")
        return VERDICTS.get(text)

    def child(self, key: str) -> "Fields":
        """The object under a key; an empty one where there is none."""
        value = self.get(key)
        if not isinstance(value, dict | None):
            raise self._wrong(key, "an object")
        return Fields(self.path, self.place, value or {})

    def items(self, key: str) -> list[Any]:
        value = self.get(key)
        if not isinstance(value, list | None):
            raise self._wrong(key, "a list")
        return value or []

    def children(self, key: str) -> list["Fields"]:
        if not all(isinstance(item, dict) for item in self.items(key)):
            raise self._wrong(key, "a list of objects")
        return [Fields(self.path, self.place, item) for item in self.items(key)]

    def texts(self, key: str) -> list[str]:
        """A list of texts, in which null is an empty one."""
        if not all(isinstance(item, str | None) for item in self.items(key)):
            raise self._wrong(key, "a list of texts")
        return [self._checked(key, item or "") for item in self.items(key)]

    def _checked(self, key: str, text: str) -> str:
        if len(text) > limits.MAX_CODE_BYTES:
            raise self.error(
                f"'{key}' is longer than the limit of {limits.MAX_CODE_BYTES // 2**20} MiB",
                "Remove that record.",
            )
        return storable(text)

    def _wrong(self, key: str, wanted: str) -> InputError:
        value = self.get(key)
        found = repr(value)[:60]
        if isinstance(value, list | dict):
            found = "a list" if isinstance(value, list) else "an object"
        return self.error(f"'{key}' is {found}, but must be {wanted}", "Mend that value.")
