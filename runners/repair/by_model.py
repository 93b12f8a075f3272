"""Repair by a model that is shown the analysers' findings, round after round."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from lintlake.ingest.reports.records import Finding
from lintlake.runners.analysers.choice import Scanners, as_set_up, chosen_tools
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import folder_of, target_of
from lintlake.runners.generation.mending import RepairClient
from lintlake.runners.generation.store import ResponseCache
from lintlake.runners.jobs import in_parallel
from lintlake.runners.repair.repairer import Repaired, Repairer, Save, Unanswered
from lintlake.runners.tools.toolbox import MissingToolError
from lintlake.runners.workspace import Workspace
from lintlake.study.analysers.registry import with_stored_names
from lintlake.study.solutions import Solution

_BATCH = 200
Drafts = dict[Solution, dict[str, str]]
# These say how to reach a model, and do not change its answers.
_ONLY_TRANSPORT = {
    "key_variable",
    "retries",
    "seconds",
    "base_url",
    "requests_per_minute",
    "concurrent_requests",
}


class ByModel(Repairer):
    def __init__(self, workspace: Workspace, subject: str) -> None:
        super().__init__(workspace, subject)
        assert self.settings.model
        self._model, self.label = self.settings.model, self.settings.model.model
        self._scanners = self._found_scanners()

    def _found_scanners(self) -> list[Scanner]:
        workspace, found, missing = self.workspace, [], []
        originals = workspace.all_solutions(self.original)
        for tool in chosen_tools(workspace):
            descriptor = as_set_up(workspace, tool)
            has_code = any(target_of(one, descriptor.given_languages).files for one in originals)
            if descriptor.kind == "findings" and has_code:
                try:
                    found.append(Scanners(workspace).of(tool))
                except MissingToolError as error:
                    missing.append(error)
        if missing and (workspace.settings.analyze.tools or not found):
            raise missing[0]
        return found

    def options(self) -> list[object]:
        name = self._model.prompt_file
        return [
            self._model.model_dump(mode="json", exclude=_ONLY_TRANSPORT),
            name and self.workspace.file(name, "prompt_file").read_bytes(),
            self.settings.rounds,
            self.target_rules,
            [scanner.analyser.configuration for scanner in self._scanners],
            *([self.settings.first_round] if self.settings.first_round > 1 else []),
        ]

    def must_redo(self, original: Solution, record: Mapping[str, object]) -> bool:
        """The first release took a provider's failure for an answer, and saved the repair made until then."""
        if record.get("all_answered") or not record.get("rounds"):
            return False
        may_be_partial = len(original.answer.files) > 1 or record["rounds"] != self.settings.rounds
        return may_be_partial and self._has_held_failures

    @cached_property
    def _has_held_failures(self) -> bool:
        return ResponseCache(self.workspace.root, self.subject, self._model).has_held_failures()

    def repair(self, solutions: list[Solution], save: Save) -> None:
        client = RepairClient(self.workspace, self.subject, self._model)
        first = self.settings.first_round
        for start in range(0, len(solutions), _BATCH):
            drafts = {solution: solution.sources() for solution in solutions[start : start + _BATCH]}
            for number in range(first, first + self.settings.rounds):
                drafts = self._round(client, drafts, number, save)
            for solution, files in drafts.items():
                save(solution, _repaired(files, self.settings.rounds, client.tokens(solution)))
            self.paid_calls = client.paid_calls

    def _round(self, client: RepairClient, drafts: Drafts, number: int, save: Save) -> Drafts:
        """Saves the solutions that go no further, and returns the others, mended."""
        findings = self._findings(drafts)
        asked = [solution for solution in drafts if findings.get(solution)]
        answers = in_parallel(
            f"Round {number}",
            lambda solution: client.mend(solution, drafts[solution], findings[solution], number),
            asked,
            self.workspace.selection.jobs,
        )
        mended = {solution: files for solution, files in zip(asked, answers, strict=True) if files}
        for solution in (solution for solution in drafts if solution not in mended):
            if number == 1 and solution not in findings:
                save(solution, "the analysers could not read it")
            elif solution in client.unanswered:
                save(solution, Unanswered(client.unanswered[solution]))
            elif solution in asked and number == 1:
                save(solution, "the model's answer held no whole file")
            else:
                rounds = number - self.settings.first_round
                save(solution, _repaired(drafts[solution], rounds, client.tokens(solution)))
        return mended

    def _findings(self, drafts: Drafts) -> dict[Solution, list[Finding]]:
        """Without the solutions that no analyser could read."""
        wanted = {rule.rpartition(":")[2].casefold() for rule in with_stored_names(self.target_rules)}
        findings: dict[Solution, list[Finding]] = {}
        for scanner in self._scanners:
            languages = scanner.analyser.languages
            targets = {target_of(one, languages, files): one for one, files in drafts.items()}
            for scan in scanner.scan([target for target in targets if target.files]):
                by_folder = defaultdict(list)
                for found in (found for report in scan.contents for found in report.findings):
                    if found.path and (not wanted or found.rule.casefold() in wanted):
                        by_folder[folder_of(found.path)].append(
                            found._replace(path=found.path.split("/", 3)[3])
                        )
                for target in set(scan.targets) - set(scan.failed()):
                    findings.setdefault(targets[target], []).extend(by_folder[target.folder])
        return findings


def _repaired(files: Mapping[str, str], rounds: int, tokens: Mapping[str, int | None]) -> Repaired:
    return Repaired(files, {"rounds": rounds, "all_answered": True, **tokens})
