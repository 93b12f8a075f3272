"""Lays out copies of solutions for a tool, each in a folder of its own, and maps the tool's places back."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from lintlake.analysis.languages.registry import descriptor, files_in, language_of
from lintlake.runners.files import write_files
from lintlake.runners.workspace import solution_folder
from lintlake.runners.wrapping import Wrapped, wrap
from lintlake.study.solutions import Solution

_RELATIVE_PATH = re.compile(r"(?<![\w./\\-])(?P<folder>s\d+)/(?P<name>[\w./-]*\w)")


class CrashError(Exception):
    """A tool gave no complete report on a batch."""


@dataclass(eq=False)
class Target:
    """A solution's files in the languages that a tool reads."""

    folder: str  # what reports call it
    files: Mapping[str, str]
    is_whole: bool = False  # they are a project's own files, and no bare methods to be wrapped in a class
    project: Mapping[str, bytes] = field(default_factory=dict)  # laid beside them, and not reported on

    @cached_property
    def wrapped(self) -> dict[str, Wrapped]:
        java = {} if self.is_whole else files_in("java", self.files)
        return {name: wrapped for name, code in java.items() if (wrapped := wrap(code))}

    def unparsed(self) -> list[str]:
        """The files that are known to be broken. A project's file may hold no code, and is then not."""
        languages = {name: descriptor(language_of(name)) for name in self.files}
        return [
            name
            for name, code in self.files.items()
            if name not in self.wrapped
            and languages[name].parses(code) is False
            and (not self.is_whole or languages[name].has_code(code))
        ]


def target_of(
    solution: Solution, languages: Collection[str], files: Mapping[str, str] | None = None
) -> Target:
    """Of a solution's own files, or of a draft of them."""
    sources = files or solution.sources()
    chosen = {name: code for name, code in sources.items() if language_of(name) in languages}
    return Target(f"code/{solution_folder(*solution.key[1:])}", chosen)


def folder_of(path: str) -> str:
    """code/TASK/sample-N, of a path in one of our reports."""
    return "/".join(path.split("/")[:3])


class Span(NamedTuple):
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None


@dataclass(frozen=True)
class Place:
    """What a report should say in place of a copy's path and positions."""

    path: str
    wrapped: Wrapped | None = None
    counts: Callable[[str], bool] = field(default=lambda _: True)  # by rule

    def moved(self, rule: str, span: Span) -> Span | None:
        """None for a finding that is the wrapper's."""
        if not self.counts(rule):
            return None
        if not self.wrapped or not span.line:
            return span
        if (line := self.wrapped.original_line(span.line)) is None:
            return None
        end = span.end_line and (self.wrapped.original_line(span.end_line) or len(self.wrapped.lines))
        shift = self.wrapped.indent if line > self.wrapped.preamble else 0
        column, end_column = (
            at - shift if at and at >= shift else at for at in (span.column, span.end_column)
        )
        return Span(line, column, end, end_column)


Locate = Callable[[str], Place | None]  # None drops the file from the report


def scrubber(root: Path) -> Callable[[str], str]:
    """Makes paths start at their solution's folder, `.`, since the scratch folder differs from run to run.

    It is for one message or value. In a whole report, escapes would hide a path or be taken for part of it.
    """
    spellings = "|".join(map(re.escape, (root.as_uri(), str(root), root.as_posix())))
    folder = re.compile(rf"(?:{spellings})(?:[\\/]s\d+\b)?(?P<separator>[\\/](?=\w))?")
    return partial(folder.sub, lambda found: "" if found["separator"] else ".")


class SourceTree:
    def __init__(self, root: Path) -> None:
        self.root, self._without_root = root, scrubber(root)
        self.targets: dict[str, Target] = {}  # by the folder of each copy
        self.places: dict[str, Place] = {}  # by path from the root
        self.left_out: set[tuple[Target, str]] = set()  # files that the tool must not be given
        self._unreported: set[str] = set()
        self.failures: dict[Target, str] = {}  # that the report's format cannot hold

    def add(
        self,
        target: Target,
        indentation: tuple[str, int] | None = None,
        rename: Callable[[str, str], str] | None = None,
    ) -> None:
        """Indenting a wrapper's body would lengthen its lines, and not to would break the indentation rule.

        So that rule alone, with the width that it wants, is read from a second, indented copy.
        """
        rule, width = indentation or ("", 0)
        flush = {n: replace(w, indent=width) for n, w in target.wrapped.items() if rule and not w.is_indented}
        write_files(self.root / f"s{len(self.targets)}", target.project)
        self._unreported |= {f"s{len(self.targets)}/{name}" for name in target.project}
        for name in (name for name in target.files if (target, name) not in self.left_out):
            counts = (lambda found: found != rule) if name in flush else (lambda _: True)
            self._copy(target, name, len(self.targets), target.wrapped.get(name), counts, rename)
        self.targets[f"s{len(self.targets)}"] = target
        for name, wrapped in flush.items():
            self._copy(target, name, len(self.targets), wrapped, lambda found: found == rule, rename)
            self.targets[f"s{len(self.targets)}"] = target

    def _copy(
        self,
        target: Target,
        name: str,
        number: int,
        wrapped: Wrapped | None,
        counts: Callable[[str], bool],
        rename: Callable[[str, str], str] | None,
    ) -> None:
        stem, _, extension = name.rpartition(".")
        folder, copy = f"s{number}", f"{stem}.{extension.lower()}"
        copy = rename(folder, copy) if rename else copy
        try:
            write_files(self.root / folder, {copy: wrapped.code if wrapped else target.files[name]})
        except ValueError as cause:
            raise CrashError(f"no file can be called {name!r}") from cause
        self.places[f"{folder}/{copy}"] = Place(f"{target.folder}/{name}", wrapped, counts)

    def scrubbed(self, text: str) -> str:
        """A message must not show a copy's folder, whose number depends on what else is in the batch."""

        def without_folder(found: re.Match[str]) -> str:
            target = self.targets.get(found["folder"])
            return found["name"] if target and found["name"] in target.files else found[0]

        return self._without_root(_RELATIVE_PATH.sub(without_folder, text))

    def relative(self, path: str) -> str:
        if path in self.places:
            return path
        return path.replace("\\", "/").removeprefix(f"{self.root.as_posix()}/")

    def holds(self, relative: str) -> bool:
        return relative in self.places or relative in self._unreported

    def locate(self, path: str) -> Place | None:
        relative = self.relative(path)
        if relative in self._unreported:
            return None
        if relative not in self.places:
            raise CrashError(f"its report names {path}, which it was not given")
        return None if self.target_at(relative) in self.failures else self.places[relative]

    def target_at(self, relative: str) -> Target:
        return self.targets[relative.partition("/")[0]]

    def listing(self, lines: list[str]) -> Path:
        """A file of arguments, since command lines are short on Windows."""
        path = self.root / "listing.txt"
        path.write_bytes("".join(f"{line}\n" for line in lines).encode())
        return path
