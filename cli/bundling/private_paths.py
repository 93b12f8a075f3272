"""Cuts absolute paths down to the part by which a report is linked to a solution."""

import re
from collections.abc import Iterable
from pathlib import Path
from string import ascii_uppercase
from urllib.parse import quote, unquote
from xml.sax.saxutils import escape

from duckdb import DuckDBPyConnection

from lintlake.cli.bundling.archive import stays_inside
from lintlake.ingest.linking.paths import Segments, folded, split_path, task_mentions
from lintlake.study.names import TaskNames, from_folder, sample_of
from lintlake.study.stand_ins import FOLDER

# `/api/users` may be a route and `/a/g` a pattern, so only a path under a known top folder counts.
_USUAL_TOPS = (
    "Applications Library Users Volumes __w app builds code content data etc github gpfs home kaggle lustre "
    "media mnt net nfs nix opt private root run scratch srv testbed tmp users usr var work "
    "workspace workspaces"
)
_HOMES = ("home", "users")
_LETTER = r"""[^\s/\\:;,*?"'`<>|&()\[\]{}=\x00-\x1f]"""
# Within a word a slash starts no path, except after a compiler's flag, a colour code or an escaped line end.
_START = r"(?:(?<![\w./\\%~})\]*-])|(?<=\s-\w)|(?<=\dm)|(?<=\\[nt]))"
_SEPARATOR = re.compile(r"([\\/]+)")


def letters(number: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    return (letters(number // 26 - 1) if number >= 26 else "") + ascii_uppercase[number % 26]


class PrivatePaths:
    def __init__(
        self, connection: DuckDBPyConnection, own_folders: Iterable[Path], seen_folders: Iterable[str]
    ) -> None:
        """`own_folders` are this machine's. `seen_folders` are where coverage records say a tool saw code."""

        def column(sql: str) -> list[str]:
            return [value for (value,) in connection.execute(sql).fetchall() if value]

        task_ids = column("select task_id from raw.tasks")
        self.tasks = TaskNames(task_ids)
        self._subjects = {name.casefold() for name in column("select subject from raw.subjects")}
        self._seen = {name for folder in seen_folders for name in folded(folder)[-1:]}
        names = column(
            """select file from raw.solution_files union select path from raw.files where role = 'code'
               union select file from raw.location_links"""
        )
        self._known = {name for path in filter(stays_inside, [*names, *task_ids]) for name in folded(path)}
        self._own = {folded(str(folder)) for folder in own_folders} - {()}
        self._stand_ins: dict[Segments, str] = {}
        located = column("select path from raw.locations union select project from raw.locations")
        absolute = [path for path in located if re.match(r"file:|[/\\]|[A-Za-z]:[/\\]", path)]
        self.pattern = _pattern(filter(None, map(split_path, [*absolute, *map(str, own_folders)])))

    def is_own(self, path: str) -> bool:
        segments = folded(path)
        return any(segments[: len(own)] == own for own in self._own)

    def shortened(self, path: str) -> str:
        """Equal folders get one stand-in and others another, so paths stay as equal as they were."""
        scheme = "file:///" if path.startswith("file:") else ""
        parts = _SEPARATOR.split(path.removeprefix("file:").lstrip("/\\"))
        segments = tuple(from_folder(name).casefold() for name in parts[::2])
        cut = self._first_kept(segments)
        stand_in = self._stand_ins.setdefault(segments[:cut], FOLDER + letters(len(self._stand_ins)))
        return scheme + stand_in + "".join(parts[2 * cut - 1 :])

    def _first_kept(self, segments: Segments) -> int:
        last, n_private = len(segments) - 1, self._n_private(segments)
        starts = [last if "." in segments[last] else last + 1]
        for names in (self._subjects, self._seen):
            starts += [at for at, name in enumerate(segments) if name in names][-1:]
        mentions = task_mentions(segments[min(n_private, last) :], self.tasks)
        starts += [last - len(rest) for _, rest in mentions if rest][:1]
        if last and any(map(self.tasks.find, re.split(r"[\W_]+", segments[last - 1]))):
            starts.append(last - 1)  # as in t3_0/Main.java
        start = min(starts)
        while start and self._helps_linking(segments[start - 1]):
            start -= 1
        return min(max(start, n_private), last + 1)

    def _n_private(self, segments: Segments) -> int:
        """How many of the first folders go, whatever they are called."""
        owners = [own for own in self._own if segments[: len(own)] == own]
        private = [len(own) for own in owners if own[-1] not in self._subjects]
        # A folder above the study may have a task's name by chance.
        above = [own[:n] for own in self._own for n in range(1, len(own)) if own[:n] == segments[:n]]
        private += [len(folder) for folder in above if self._subjects.isdisjoint(folder)]
        private += [at + 2 for at, name in enumerate(segments[:3]) if name in _HOMES]
        return max([1, *private])

    def _helps_linking(self, name: str) -> bool:
        is_sample = name.isdigit() or sample_of(name) is not None
        return is_sample or name in self._known or name == "subjects" or bool(self.tasks.find(name))


def _pattern(known: Iterable[Segments]) -> re.Pattern[str]:
    """Known paths teach it more top folders, and names with a space or another unusual letter."""
    tops, names = set(_USUAL_TOPS.split()), set[str]()
    for segments in known:
        tops.add(segments[0])
        names.update(segments)
    unusual = [name for name in names if not re.fullmatch(f"{_LETTER}+|[A-Za-z]:", unquote(name))]
    name = rf"(?:(?:{_any_of(unusual)})(?!{_LETTER})|{_LETTER}+(?:(?: [A-Z]{_LETTER}*)+(?=[/\\]))?)"
    posix = rf"(?:\.\.(?:/\.\.)*)?/(?:{_any_of(tops)})(?:/+{name})+"
    windows = rf"(?:/?[A-Za-z]:|\\\\+[\w.-]{{3,}}(?=\\\w\w))(?:[\\/]+{name}){{2,}}"
    return re.compile(rf"{_START}(?:file:/{{0,2}}(?:/{name}){{2,}}(?!:[/\\])|(?:file:/*)?{windows}|{posix})")


def _any_of(names: Iterable[str]) -> str:
    longest_first = sorted(set(names), key=lambda name: (-len(name), name))
    return "|".join("".join(map(_any_spelling, name)) for name in longest_first) or "(?!)"


def _any_spelling(letter: str) -> str:
    """Tools differ in which letters of an address they encode."""
    spellings = dict.fromkeys(map(re.escape, (escape(letter), quote(letter), letter)))
    return f"(?:{'|'.join(spellings)})" if len(spellings) > 1 else re.escape(letter)
