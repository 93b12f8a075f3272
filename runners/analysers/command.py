"""An analyser that needs no code of its own: study.toml, or its descriptor, gives a command."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

from lintlake.ingest.reports.records import Report, findings_and_failures
from lintlake.runners.analysers.converting import REPORT, ConvertingAnalyser
from lintlake.runners.analysers.source_tree import SourceTree, Target
from lintlake.runners.files import scratch_folder
from lintlake.runners.processes import run
from lintlake.runners.tools.cache import pinned_version
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.descriptor import Descriptor
from lintlake.study.errors import InputError
from lintlake.study.runner_settings import AnalyserCommand
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.source import sha256_of

_VERSION = re.compile(r"\d+\.\d+[\w.+-]*")
_STUDY_PATH = re.compile(r"\{study}[/\\](.+)")


class CommandAnalyser(ConvertingAnalyser):
    """It runs with no shell and no sandbox."""

    def __init__(self, workspace: Workspace, tool: Descriptor) -> None:
        super().__init__(workspace, tool)
        self._declared = self.settings.commands.get(tool.name) or AnalyserCommand(
            command=list(tool.command), languages=list(tool.languages)
        )
        self._key = f"analyze.commands.{self.name}"
        self._program = self._found(self._declared.command[0])
        self.version = self._asked_version() or "unknown"

    def _filled(self, word: str) -> str:
        return word.replace("{study}", str(self.workspace.root))

    def _found(self, word: str) -> list[str]:
        if Path(word).name == word:
            place, *arguments = self.workspace.tools.program(word)
            # [tools] names a JDK by its folder.
            return [str(Path(place, "bin", word)) if Path(place).is_dir() else place, *arguments]
        if found := shutil.which(str(self.workspace.root / Path(self._filled(word)).expanduser())):
            return [found]
        raise MissingToolError(
            f"{self._key} starts with '{word}', which is not a program. "
            "Paths start at the study folder; correct it, or make the file executable."
        )

    def _asked_version(self) -> str | None:
        words = self._declared.version_command
        if not words and (pinned := pinned_version(Path(self._program[0]))):
            return pinned
        command = [*self._found(words[0]), *map(self._filled, words[1:])] if words else None
        with scratch_folder() as scratch:
            done = run(command or [*self._program, "--version"], scratch, self.settings.seconds)
        found = _VERSION.search(done.output) if done.status == 0 else None
        if words and not found:
            raise InputError(
                self.workspace.root / SETTINGS_FILE,
                f"{self._key}.version_command prints no version: {done.complaint}",
                "Correct or remove it.",
            )
        return found[0] if found else None

    def options(self) -> list[object]:
        """The study's files that the command names are part of it, as is a program that may be a script."""
        named = [found[1] for word in self._declared.command if (found := _STUDY_PATH.search(word))]
        places = [self.workspace.root / name for name in named]
        program = Path(self._program[0])
        if self.version == "unknown" or program.is_relative_to(self.workspace.root):
            places.append(program)
        files = (file for place in places for file in [place, *sorted(place.rglob("*"))] if file.is_file())
        return [
            self._declared.model_dump(mode="json"),
            [sha256_of(file) for file in files if "__pycache__" not in file.parts],
        ]

    def must_run_alone(self, target: Target) -> bool:
        return self._declared.alone or self.tool.needs_project

    def reports_on(self, tree: SourceTree, files: list[str]) -> list[Report]:
        words = self._declared.command[1:]
        lists = {"{files}": files, "{folders}": list(dict.fromkeys(path.split("/")[0] for path in files))}
        if lists.keys().isdisjoint(words):
            words = [*words, "{files}"]
        arguments = []
        for word in words:
            arguments += lists.get(word) or [self._filled(word).replace("{report}", str(tree.root / REPORT))]
        is_printed = not any("{report}" in word for word in words)
        command = [*self._program, *arguments]
        reports = self.reports_of(tree, command, self._declared.exit_codes, is_printed=is_printed)
        return list(map(self._as_its_own, reports))

    def _as_its_own(self, report: Report) -> Report:
        """A report may bear another tool's name, and was then read without this one's traits."""
        entries, is_foreign = report.findings, report.tool != self.name
        if is_foreign:
            entries = [one._replace(rule=self.tool.rule_of(one.rule)[0]) for one in entries]
        findings, failures = findings_and_failures(
            entries,
            lambda rule: rule in self._declared.failure_rules or (is_foreign and self.tool.is_failure(rule)),
        )
        return replace(report, findings=findings, failures=[*report.failures, *failures])
