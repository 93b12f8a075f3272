"""Runs an analyser on a batch. A solution that brings the tool down fails alone."""

import threading
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lintlake.analysis.validity import parses
from lintlake.ingest.reports.records import Report
from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.bench import Bench, CrashError, Specimen, folder_of
from lintlake.runners.files import scratch_folder
from lintlake.runners.records import read_back
from lintlake.study.errors import InputError, LintlakeError

_HARMLESS = {
    "java": {"Probe.java": "class Probe {\n    int size;\n}\n"},
    "python": {"probe.py": "SIZE = 1\n"},
}


class Examined(NamedTuple):
    specimens: list[Specimen]
    report: str
    failures: dict[Specimen, str]  # besides those that the report shows
    contents: list[Report]  # the report, as a build will read it

    def read(self) -> list[Report]:
        return self.contents

    def failed(self) -> list[Specimen]:
        shown = {folder_of(failure.path or "") for report in self.contents for failure in report.failures}
        return [one for one in self.specimens if one in self.failures or one.folder in shown]


class Examiner:
    def __init__(self, analyser: Analyser) -> None:
        self.analyser = analyser
        self._empty: str | None = None
        self._lock = threading.Lock()

    @cached_property
    def rules(self) -> list[str] | None:
        """Known once the tool has run."""
        rules = self.analyser.enabled_rules()
        return None if rules is None else sorted(set(rules))

    def check_rules(self) -> None:
        """Raises LintlakeError if the tool cannot load the rules that it is given."""
        self._empty_report()

    def examine(self, specimens: list[Specimen]) -> Iterator[Examined]:
        alone = [specimen for specimen in specimens if self.analyser.must_run_alone(specimen)]
        for batch in [
            [specimen for specimen in specimens if specimen not in alone],
            *([one] for one in alone),
        ]:
            yield from self._halving(batch) if batch else ()

    def _halving(self, specimens: list[Specimen]) -> Iterator[Examined]:
        try:
            examined = self._run(specimens)
        except CrashError as crash:
            empty = self._empty_report()
            if len(specimens) > 1:
                yield from self._halving(specimens[: len(specimens) // 2])
                yield from self._halving(specimens[len(specimens) // 2 :])
            else:
                yield _examined(specimens, empty, {specimens[0]: f"{self.analyser.name} failed: {crash}"})
        else:
            yield examined

    def _run(self, specimens: list[Specimen], *, is_probe: bool = False) -> Examined:
        with scratch_folder() as scratch:
            bench = Bench(scratch)
            try:
                report = self._report_on(bench, specimens)
            except CrashError as crash:
                raise CrashError(bench.scrubbed(str(crash))) from crash
        failures = {specimen: bench.scrubbed(reason) for specimen, reason in bench.failures.items()}
        if report is None and is_probe:
            raise CrashError(failures[specimens[0]])
        return _examined(specimens, report or self._empty_report(), failures)

    def _report_on(self, bench: Bench, specimens: list[Specimen]) -> str | None:
        """None if every specimen failed."""
        analyser = self.analyser
        for specimen in specimens:
            if analyser.shows_failures or _parses(specimen, analyser.language):
                analyser.place(bench, specimen)
            else:
                bench.failures[specimen] = "the code does not parse"
        report = analyser.run(bench) if bench.places else ""
        if len(bench.failures) == len(specimens):
            return None
        located = analyser.rewrite(report, bench.locate)
        return formats.with_texts_changed(located, analyser.suffix, bench.scrubbed)

    def _empty_report(self) -> str:
        """Also the proof that the tool works, without which no failure is the code's."""
        with self._lock:
            if self._empty is None:
                probe = Specimen("code/probe/sample-0", _HARMLESS[self.analyser.language])
                try:
                    self._empty = self.analyser.rewrite(
                        self._run([probe], is_probe=True).report, lambda _: None
                    )
                except CrashError as crash:
                    raise LintlakeError(
                        f"{self.analyser.name} fails even on harmless code: {crash}\n"
                        "Check its rule set in study.toml, and what `lintlake tools` says of it."
                    ) from crash
            return self._empty


def _examined(specimens: list[Specimen], report: str, failures: dict[Specimen, str]) -> Examined:
    try:
        return Examined(specimens, report, failures, read_back(report))
    except InputError as cause:
        raise CrashError(f"its report cannot be read: {cause.cause}") from cause


def _parses(specimen: Specimen, language: str) -> bool:
    return all(name in specimen.wrapped or parses(code, language) for name, code in specimen.files.items())
