"""Path patterns such as `{subject}/{task}/pmd.txt`, and the walk that finds their files."""

import os
import re
from collections.abc import Collection, Iterator
from operator import attrgetter
from pathlib import Path

from lintlake.study.errors import InputError, suggestion
from lintlake.study.names import composed
from lintlake.study.settings import SETTINGS_FILE

_FIELDS = {"subject": "[^/]+", "task": "[^/]+", "sample": r"[0-9]{1,9}", "file": ".+"}
_SPANNING_TASK = re.compile(r"task:([1-9]|\*\*)")
_WILDCARDS = {"**/": "(?:.+/)?", "**": ".+", "*": "[^/]*", "?": "[^/]"}
_SPECIAL = re.compile(r"(\{[^{}]*}|\*\*/|\*\*|\*|\?)")
_CLUTTER = {"__macosx", "__pycache__", "desktop.ini", "thumbs.db"}


def is_clutter(name: str) -> bool:
    """What systems and editors leave behind."""
    return name.startswith((".", "~$")) or name.casefold() in _CLUTTER


def walk(
    study: Path, folder: str, depth: int | None = None, passed_over: Collection[str] = ()
) -> Iterator[str]:
    """The files under a folder, in a fixed order, as paths from the study. Links are followed."""

    top = "" if Path(folder).is_absolute() else f"{study}/"

    def visit(relative: str, left: int | None, above: frozenset[str]) -> Iterator[str]:
        try:
            with os.scandir(top + relative) as found:
                entries = sorted(found, key=attrgetter("name"))
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as cause:
            raise InputError(
                study / relative, f"it cannot be listed ({cause.strerror})", "Check its permissions."
            ) from cause
        for entry in entries:
            if is_clutter(name := entry.name):
                continue
            path = f"{relative}/{name}" if relative else name
            if not name.isascii() and re.search("[\ud800-\udfff]", name):
                raise InputError(ascii(path), "its name is not valid UTF-8", "Rename it.")
            if not entry.is_dir():
                yield path
            elif left != 1 and path not in passed_over:
                target = os.path.realpath(entry.path) if entry.is_symlink() else None
                if target not in above:
                    yield from visit(path, left and left - 1, above | {target} if target else above)

    return visit(folder, depth, frozenset())


class Pattern:
    def __init__(self, text: str) -> None:
        self.text = text.replace("\\", "/").removeprefix("./")
        self.folder = _SPECIAL.split(self.text)[0].rpartition("/")[0]  # which holds all that it matches
        self.fields: set[str] = set()
        self._has_open_end = False
        self._regex = re.compile("".join(map(self._translate, _SPECIAL.split(composed(self.text)))))

    def match(self, path: str) -> dict[str, str] | None:
        found = self._regex.fullmatch(composed(path))
        return found.groupdict() if found else None

    def files(self, study: Path) -> Iterator[tuple[str, dict[str, str]]]:
        is_open_ended = "**" in self.text or "{task:" in self.text or "file" in self.fields
        depth = None if is_open_ended else self.text[len(self.folder) :].strip("/").count("/") + 1
        for path in walk(study, self.folder, depth):
            if (fields := self.match(path)) is not None:
                yield path, fields

    def spanning(self) -> "Pattern":
        """The same, with a task id of any number of folders."""
        return Pattern(self.text.replace("{task}", "{task:**}"))

    def name_in(self, path: str) -> str:
        """The file's own name. What a `**` matched keeps its folders."""
        found = self._regex.fullmatch(composed(path))
        start = found.string.count("/", 0, found.start("_open")) if found and self._has_open_end else -1
        return "/".join(path.split("/")[start:])

    def _translate(self, part: str) -> str:
        if not _SPECIAL.fullmatch(part):
            return re.escape(part)
        if part.startswith("**") and not self._has_open_end:
            self._has_open_end = True
            return f"(?P<_open>){_WILDCARDS[part]}"
        if part in _WILDCARDS:
            return _WILDCARDS[part]
        field = part[1:-1]
        expression = _FIELDS.get(field)
        if span := _SPANNING_TASK.fullmatch(field):
            folders = "*?" if span[1] == "**" else f"{{{int(span[1]) - 1}}}"
            field, expression = "task", f"(?:[^/]+/){folders}[^/]+"
        if expression is None:
            raise InputError(
                SETTINGS_FILE, f"the pattern '{self.text}' has an unknown {part}", suggestion(field, _FIELDS)
            )
        if field in self.fields:
            return f"(?P={field})"
        self.fields.add(field)
        return f"(?P<{field}>{expression})"
