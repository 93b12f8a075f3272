"""What every analyser provides."""

import hashlib
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from lintlake.runners.analysers.included_files import included_files
from lintlake.runners.analysers.source_tree import CrashError, Locate, SourceTree, Target
from lintlake.runners.processes import Command, Finished, run
from lintlake.runners.records import digest
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor

# Raise this when a change here alters what is reported, so that older reports are made again.
_REVISION = 1
_SECONDS_PER_FILE = 2
# Java cannot open a file with an accent in its name under the C locale.
UNICODE_NAMES = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}


class Analyser(ABC):
    tool: Descriptor
    suffix: ClassVar[str]
    batch: ClassVar[int] = 1100
    shows_failures: ClassVar[bool] = True  # if not, code that does not parse is kept from it
    judges_files_alone = False  # what it says of a file never depends on what another file holds
    version: str
    indentation: tuple[str, int] | None = None  # the rule that checks it, and the width that it wants

    def __init__(self, workspace: Workspace, tool: Descriptor | None = None) -> None:
        """Finds the tool, or raises MissingToolError. `tool` is its descriptor as the study sets it up."""
        self.tool = tool or self.tool
        self.workspace, self.settings = workspace, workspace.settings.analyze
        self.name, self.languages = self.tool.name, self.tool.given_languages

    @classmethod
    def languages_in(cls, workspace: Workspace) -> tuple[str, ...] | None:
        """Where the study's rules decide what it reads. The tool need not be installed."""
        return None

    @abstractmethod
    def run(self, tree: SourceTree) -> str:
        """The tool's report on the tree's files. Raises CrashError."""

    @abstractmethod
    def rewrite(self, report: str, locate: Locate) -> str:
        """The same report, with other paths and positions, or fewer files."""

    def options(self) -> list[object]:
        """All that decides the results, besides the code and the tool's version."""
        return []

    def enabled_rules(self) -> list[str] | None:
        return None

    def place(self, tree: SourceTree, target: Target) -> None:
        tree.add(target, self.indentation)

    def must_run_alone(self, target: Target) -> bool:
        return False

    @cached_property
    def configuration(self) -> str:
        included = contents(included_files(self.workspace, self.name))
        return digest(_REVISION, self.name, self.version, self.options(), *included)

    def seconds_for(self, tree: SourceTree) -> float:
        return self.settings.seconds + _SECONDS_PER_FILE * len(tree.places)

    def variables(self, tree: SourceTree) -> dict[str, str]:
        return UNICODE_NAMES

    def call(
        self,
        tree: SourceTree,
        command: Command,
        ok: Collection[int] = (0,),
        cwd: Path | None = None,
        stdout: Path | None = None,
    ) -> Finished:
        done = run(command, cwd or tree.root, self.seconds_for(tree), self.variables(tree), stdout)
        done.refuse_if_killed(self.name)
        if done.status not in ok:
            raise CrashError(done.complaint)
        return done


def written(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8", "replace")
    except FileNotFoundError as cause:
        raise CrashError("it wrote no report") from cause


def classpath(workspace: Workspace) -> list[Path]:
    """`lib/*` stands for the jars in lib, as it does for Java."""
    entries = []
    for entry in workspace.settings.analyze.classpath:
        if entry.endswith(("*", "*.jar")):
            entries += sorted(workspace.file(entry.rpartition("*")[0], "analyze.classpath").glob("*.jar"))
        else:
            entries.append(workspace.file(entry, "analyze.classpath"))
    return entries


def contents(paths: list[Path]) -> list[str]:
    """Checksums of files, and of the classes in folders."""
    files = (file for path in paths for file in (sorted(path.rglob("*.class")) if path.is_dir() else [path]))
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]


def joined(paths: list[Path]) -> str:
    return os.pathsep.join(map(str, paths))
