"""Runs an analyser on a batch. A solution that brings the tool down fails alone."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from lintlake.analysis.languages.registry import descriptor
from lintlake.ingest.reports.records import Report
from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.source_tree import CrashError, SourceTree, Target, folder_of
from lintlake.runners.batches import in_batches
from lintlake.runners.files import scratch_folder
from lintlake.runners.records import read_back
from lintlake.study.analysers.registry import describe
from lintlake.study.coverage_record import CoverageRecord, CoveredSolution
from lintlake.study.errors import InputError, LintlakeError

T = TypeVar("T")
_PROBED_LANGUAGES = 3
_WORTH_A_PROCESS = 200


class Scan(NamedTuple):
    targets: list[Target]
    report: str
    failures: dict[Target, str]  # besides those that the report shows
    contents: list[Report]  # the report, as a build will read it

    def failed(self) -> list[Target]:
        shown = {folder_of(failure.path or "") for report in self.contents for failure in report.failures}
        return [one for one in self.targets if one in self.failures or one.folder in shown]

    def reusable(self) -> list[Target]:
        """A tool may fail for want of time or memory. Only a file that we cannot parse either is to blame."""
        shown = defaultdict(set)
        for failure in (failure for report in self.contents for failure in report.failures):
            shown[folder_of(failure.path or "")].add(failure.path)

        def is_to_blame(target: Target) -> bool:
            return shown[target.folder] <= {f"{target.folder}/{name}" for name in target.unparsed()}

        finished = (target for target in self.targets if target not in self.failures)
        return [target for target in finished if target.folder not in shown or is_to_blame(target)]


class Scanner:
    def __init__(self, analyser: Analyser) -> None:
        self.analyser = analyser
        self._empty: str | None = None
        self._lock = threading.Lock()

    @cached_property
    def rules(self) -> list[str] | None:
        rules = self.analyser.enabled_rules()
        if rules == []:  # SonarJava names them only when it runs, and every result may have been reused
            self.empty_report()
            rules = self.analyser.enabled_rules()
        return None if rules is None else sorted(set(rules))

    def check_rules(self) -> None:
        """Raises LintlakeError if the tool cannot load the rules that it is given."""
        self.empty_report()

    def batches(self, items: list[T]) -> list[list[T]]:
        analyser = self.analyser
        largest, jobs = analyser.settings.batch or analyser.batch, analyser.workspace.selection.jobs
        return in_batches(items, largest=largest, jobs=jobs, worth_a_process=_WORTH_A_PROCESS)

    def parts(self, targets: list[Target]) -> list[list[Target]]:
        """Each gets a process and a report of its own."""
        alone = [[target] for target in targets if self.analyser.must_run_alone(target)]
        together = [target for target in targets if not self.analyser.must_run_alone(target)]
        return [together, *alone] if together else alone

    def scan(self, targets: list[Target]) -> Iterator[Scan]:
        for part in self.parts(targets):
            yield from self._halving(part)

    def _halving(self, targets: list[Target]) -> Iterator[Scan]:
        try:
            scan = self._run(targets)
        except CrashError as crash:
            empty = self.empty_report()
            if len(targets) > 1:
                yield from self._halving(targets[: len(targets) // 2])
                yield from self._halving(targets[len(targets) // 2 :])
            else:
                yield read_scan(targets, empty, {targets[0]: f"{self.analyser.name} failed: {crash}"})
        else:
            yield scan

    def _run(self, targets: list[Target], *, is_probe: bool = False) -> Scan:
        with scratch_folder() as scratch:
            tree = SourceTree(scratch)
            try:
                report = self._report_on(tree, targets)
            except CrashError as crash:
                raise CrashError(tree.scrubbed(str(crash))) from crash
        failures = {target: tree.scrubbed(reason) for target, reason in tree.failures.items()}
        if report is None and is_probe:
            raise CrashError(failures[targets[0]])
        return read_scan(targets, report or self.empty_report(), failures)

    def _report_on(self, tree: SourceTree, targets: list[Target]) -> str | None:
        """None if every target failed."""
        analyser = self.analyser
        for target in targets:
            # A build finds these files with the same parser, so the tool's silence is not taken for clean.
            broken = [] if analyser.shows_failures else target.unparsed()
            if len(broken) < len(target.files):
                tree.left_out |= {(target, name) for name in broken}
                analyser.place(tree, target)
            else:
                tree.failures[target] = "the code does not parse"
        report = analyser.run(tree) if tree.places else ""
        if len(tree.failures) == len(targets):
            return None
        located = analyser.rewrite(report, tree.locate)
        return formats.with_texts_changed(located, analyser.suffix, tree.scrubbed)

    def empty_report(self) -> str:
        """Also the proof that the tool works, without which no failure is the code's."""
        with self._lock:
            if self._empty is None:
                self._empty = self.analyser.rewrite(self._probe().report, lambda _: None)
            return self._empty

    def _probe(self) -> Scan:
        """A tool may be set up for only some of its languages, so one will do."""
        crashes = []
        for language in map(descriptor, self.analyser.languages[:_PROBED_LANGUAGES]):
            files = {language.file_name(language.harmless_program): language.harmless_program}
            try:
                return self._run([Target("code/probe/sample-0", files)], is_probe=True)
            except CrashError as crash:
                crashes.append(crash)
        raise LintlakeError(
            f"{self.analyser.name} fails even on harmless code: {crashes[0]}\n"
            "Check its rule set or command in study.toml, and what `lintlake tools` says of it."
        ) from crashes[0]

    def record(self, configuration: str, solutions: list[CoveredSolution]) -> CoverageRecord:
        analyser = self.analyser
        is_usual = analyser.languages == describe(analyser.name).languages
        return CoverageRecord(
            tool=analyser.name,
            version=analyser.version,
            rules=self.rules,
            languages=None if is_usual else list(analyser.languages),
            configuration=configuration,
            solutions=solutions,
        )


def read_scan(targets: list[Target], report: str, failures: dict[Target, str]) -> Scan:
    try:
        return Scan(targets, report, failures, read_back(report))
    except InputError as cause:
        raise CrashError(f"its report cannot be read: {cause.cause}") from cause
