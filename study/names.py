"""Task ids and subject names are data. This is how they become folders, and come back."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import unquote

from lintlake.study.errors import LintlakeError

_UNSAFE = re.compile(r'[\x00-\x1f\x7f/\\:*?"<>|%]|^[. ]|[. ]$')
_PLAIN = re.compile(r"[\w-]{5,}")  # too long for a device
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_SAMPLE_FOLDER = re.compile(r"sample[-_](\d{1,9})", re.IGNORECASE | re.ASCII)


def to_folder(name: str) -> str:
    """A folder name that is legal everywhere: `Java/0` becomes `Java%2F0`."""
    if _PLAIN.fullmatch(name):
        return name
    folder = _UNSAFE.sub(lambda unsafe: f"%{ord(unsafe[0]):02X}", name)
    return f"%{ord(folder[0]):02X}{folder[1:]}" if _WINDOWS_DEVICE.fullmatch(folder) else folder


def from_folder(folder: str) -> str:
    return composed(unquote(folder) if "%" in folder else folder)


def composed(name: str) -> str:
    """macOS stores accents apart from their letters; everything else stores them together."""
    return name if name.isascii() else unicodedata.normalize("NFC", name)


def sample_of(folder: str) -> int | None:
    found = _SAMPLE_FOLDER.fullmatch(folder)
    return int(found[1]) if found else None


def refuse_case_twins(kind: str, names: Iterable[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if (twin := seen.setdefault(name.casefold(), name)) != name:
            raise LintlakeError(
                f"The {kind} '{twin}' and '{name}' differ only by case, so they would share a folder "
                "on Windows and macOS. Spell them alike if they are one, or rename one."
            )


class TaskNames:
    """Finds the task that a path segment names: encoded, or with `_` for what a folder cannot hold."""

    def __init__(self, task_ids: Iterable[str]) -> None:
        flattened: dict[str, str | None] = {}
        spelt: dict[str, str] = {}
        for task_id in dict.fromkeys(task_ids):
            spelt[task_id.casefold()] = task_id
            if (folder := to_folder(task_id)) == task_id:
                continue
            spelt[folder.casefold()] = task_id
            for filler in "_-":
                key = _UNSAFE.sub(filler, task_id).casefold()
                flattened[key] = task_id if flattened.get(key, task_id) == task_id else None
        self._tasks = {**flattened, **spelt}
        self.depth = 1 + max((name.count("/") for name in spelt), default=0)  # the most segments of an id

    def __len__(self) -> int:
        return len(self._tasks)

    def find(self, segment: str) -> str | None:
        return self._tasks.get(segment.casefold())
