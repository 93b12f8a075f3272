"""Repair by Sorald. Each solution is a project of its own, but many share a JVM."""

import json
from pathlib import Path

from lintlake.runners.analysers.analyser import UNICODE_NAMES, classpath, contents, written
from lintlake.runners.analysers.sonar import SoraldJars
from lintlake.runners.analysers.source_tree import Target, target_of
from lintlake.runners.batches import in_batches
from lintlake.runners.files import scratch_folder, write_files
from lintlake.runners.jobs import in_parallel
from lintlake.runners.processes import run
from lintlake.runners.repair.repairer import Outcome, Repaired, Repairer, Save
from lintlake.runners.workspace import Workspace
from lintlake.runners.wrapping import unwrap
from lintlake.study.analysers.sonarqube import sonar_rule, sorald_rules
from lintlake.study.errors import InputError, LintlakeError, suggestion
from lintlake.study.settings import SETTINGS_FILE
from lintlake.study.solutions import Solution

_BATCH, _WORTH_A_JVM = 250, 20
_SECONDS_PER_SOLUTION = 4
_CLASS_RULE = "S1118"  # it would give a wrapper a constructor


class Sorald(Repairer):
    is_deterministic = True

    def __init__(self, workspace: Workspace, subject: str) -> None:
        super().__init__(workspace, subject)
        wanted, repairable = set(map(sonar_rule, self.target_rules)), sorald_rules()
        for rule in sorted(wanted - set(repairable)):
            raise InputError(
                workspace.root / SETTINGS_FILE,
                f"Sorald cannot repair '{rule}'",
                suggestion(rule, repairable),
            )
        self._rules = [rule for rule in repairable if rule in wanted]
        self._jars, self._classpath = SoraldJars(workspace.tools), classpath(workspace)
        self.label = f"sorald {self._jars.launcher.version}"

    def options(self) -> list[object]:
        return [self._jars.plugin_version, self._rules, self.settings.reformat, contents(self._classpath)]

    def repair(self, solutions: list[Solution], save: Save) -> None:
        jobs = self.workspace.selection.jobs
        batches = in_batches(solutions, largest=_BATCH, jobs=jobs, worth_a_process=_WORTH_A_JVM)
        in_parallel("Repairing", lambda batch: self._repair_all(batch, save), batches, jobs, len)

    def _repair_all(self, solutions: list[Solution], save: Save) -> None:
        """A solution is to blame for the end of a JVM only if it had that JVM to itself."""
        finished, complaint = self._run(solutions, save)
        rest = solutions[finished:]
        if rest and not finished:
            self._refuse_if_broken()
        if rest and len(solutions) == 1:
            save(rest[0], f"Sorald failed: {complaint}")
        elif rest:
            cut = 1 if finished else len(rest) // 2
            for part in filter(None, (rest[:cut], rest[cut:])):
                self._repair_all(part, save)

    def _run(self, solutions: list[Solution], save: Save) -> tuple[int, str]:
        targets = [target_of(solution, ["java"]) for solution in solutions]
        with scratch_folder() as scratch:
            complaint = self._call(scratch, targets)
            for number, (solution, target) in enumerate(zip(solutions, targets, strict=True)):
                if not (scratch / f"s{number}.json").exists():
                    return number, complaint
                save(solution, _outcome(solution, target, scratch / f"s{number}"))
        return len(solutions), ""

    def _call(self, scratch: Path, targets: list[Target]) -> str:
        folders = []
        for number, target in enumerate(targets):
            wrapped = {name: one.code for name, one in target.wrapped.items()}
            write_files(scratch / f"s{number}", {**target.files, **wrapped})
            rules = [rule for rule in self._rules if target.files and not (wrapped and rule == _CLASS_RULE)]
            folders.append({"folder": f"s{number}", "rules": rules})
        request = {
            "folders": folders,
            "rules": self._rules,
            "classpath": list(map(str, self._classpath)),
            "reformat": self.settings.reformat,
        }
        (scratch / "request.json").write_text(json.dumps(request), "ascii")
        seconds = self.settings.seconds + _SECONDS_PER_SOLUTION * len(targets)
        done = run(
            [*self._jars.command("SoraldRepair", scratch), "request.json"], scratch, seconds, UNICODE_NAMES
        )
        done.refuse_if_killed("Sorald")
        return done.complaint

    def _refuse_if_broken(self) -> None:
        with scratch_folder() as scratch:
            complaint = self._call(scratch, [Target("", {"Probe.java": "class Probe {}\n"})])
            if not (scratch / "s0.json").exists():
                raise LintlakeError(f"Sorald fails even on harmless code: {complaint}\nSee `lintlake tools`.")


def _outcome(solution: Solution, target: Target, folder: Path) -> Outcome:
    attempts = json.loads(written(folder.with_suffix(".json")))
    files = solution.sources()
    for name in target.files:
        code: str | None = written(folder / name)
        if code and (wrapped := target.wrapped.get(name)):
            code = files[name] if code == wrapped.code else unwrap(code, wrapped.class_name)
        if code is None:
            return "Sorald changed the class that its bare methods were wrapped in"
        files[name] = code
    return Repaired(files, {"attempts": attempts}, any("crash" in attempt for attempt in attempts))
