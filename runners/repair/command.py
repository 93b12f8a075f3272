"""Repair by any command that edits a copy of the code."""

import os
import shlex
import shutil
import sysconfig
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from lintlake.analysis.languages.registry import language_of
from lintlake.runners.files import scratch_folder, write_files
from lintlake.runners.jobs import in_parallel
from lintlake.runners.processes import run
from lintlake.runners.records import digest
from lintlake.runners.repair.repairer import Outcome, Repaired, Repairer, Save
from lintlake.runners.tools import launchers
from lintlake.runners.workspace import Workspace
from lintlake.study.errors import InputError
from lintlake.study.patterns import walk
from lintlake.study.sections import words_of
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.solutions import Solution
from lintlake.study.source import Source


class UserCommand(Repairer):
    """It runs in a scratch copy of one solution, and never through a shell."""

    def __init__(self, workspace: Workspace, subject: str) -> None:
        super().__init__(workspace, subject)
        try:
            self._words = words_of(self.settings.command or "")
        except ValueError as cause:
            raise self._error("has a quote that is never closed", "Close it.") from cause
        self._program = self._found(self._words[0] if self._words else "")
        self.label = f"`{shlex.join(self._words)}`"
        # Any other command may ask a model.
        self.is_deterministic = self.settings.deterministic or self._words[0] == "ruff"
        if self._words[0] == "ruff":
            self.label += f" (ruff {launchers.from_program(workspace.tools, 'ruff').version})"

    def _error(self, cause: str, mend: str) -> InputError:
        path = self.workspace.root / SETTINGS_FILE
        return InputError(path, f"the command of '{self.subject}' {cause}", mend)

    def _found(self, word: str) -> list[str]:
        if word == "ruff":
            return self.workspace.tools.program(word)
        word = word.replace("{study}", str(self.workspace.root))
        folders = os.pathsep.join([os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")])
        if found := shutil.which(str(self.workspace.root / word)) or shutil.which(word, path=folders):
            return [str(Path(found).absolute())]
        raise self._error(
            f"starts with '{word}', which is not a program", "Put it on PATH, or give its path."
        )

    def options(self) -> list[object]:
        """A file of the study's that the command names is part of it."""
        root = self.workspace.root
        named = [word.rpartition("{study}")[2].lstrip("/\\") for word in self._words if "{study}" in word]
        named += [] if Path(self._words[0]).is_absolute() else self._words[:1]
        return [
            self.settings.rounds,
            [(root / name).read_bytes() for name in named if (root / name).is_file()],
        ]

    def repair(self, solutions: list[Solution], save: Save) -> None:
        jobs = self.workspace.selection.jobs
        in_parallel("Repairing", lambda solution: save(solution, self._repair(solution)), solutions, jobs)

    @cached_property
    def _companions(self) -> dict[str, dict[str, str]]:
        """The other files of a solution's folder, such as pom.xml, by the path of any file in it."""
        by_solution: dict[object, dict[str, str]] = defaultdict(dict)
        by_path = {}
        for file in self.workspace.study.with_role("code"):
            by_path[file.path] = others = by_solution[file.subject, file.task_id, file.sample]
            if not language_of(file.name):
                others[file.name] = file.path
        return by_path

    def _companions_of(self, solution: Solution) -> dict[str, bytes]:
        paths = self._companions.get(solution.source_path or "", {})
        return {name: (self.workspace.root / path).read_bytes() for name, path in paths.items()}

    def context_of(self, solution: Solution) -> object:
        return self._companions_of(solution), self.settings.exit_codes, self.settings.seconds

    def must_redo(self, original: Solution, record: Mapping[str, object]) -> bool:
        """The command may take its settings from those files. An older record does not say what they were."""
        return "companions" in record and record["companions"] != digest(self._companions_of(original))

    def _repair(self, solution: Solution) -> Outcome:
        files, companions = solution.sources(), self._companions_of(solution)
        with scratch_folder() as folder:
            write_files(folder, companions)
            write_files(folder, files)
            for _ in range(self.settings.rounds):
                done = run([*self._program, *self._arguments(folder, files)], folder, self.settings.seconds)
                if done.status not in self.settings.exit_codes:
                    return f"the command failed: {done.complaint}"
                files = {name: Source(folder / name).text for name in walk(folder, "") if language_of(name)}
        if not files:
            return "the command left no source file"
        return Repaired(files, {"companions": digest(companions)})

    def _arguments(self, folder: Path, files: dict[str, str]) -> list[str]:
        arguments = []
        for word in self._words[1:]:
            filled = word.replace("{study}", str(self.workspace.root)).replace("{folder}", str(folder))
            arguments += [str(folder / name) for name in files] if word == "{files}" else [filled]
        return arguments
