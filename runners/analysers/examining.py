"""Runs an analyser on a batch. A solution that brings the tool down fails alone."""

import threading
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lintlake.analysis.validity import parses
from lintlake.ingest.errors import LintlakeError
from lintlake.ingest.reports.records import Report
from lintlake.ingest.reports.registry import read_report
from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.bench import Bench, CrashError, Specimen, folder_of
from lintlake.runners.files import as_bytes, scratch_folder

_HARMLESS = {
    "java": {"Probe.java": "class Probe {\n    int size;\n}\n"},
    "python": {"probe.py": "SIZE = 1\n"},
}


class Examined(NamedTuple):
    specimens: list[Specimen]
    report: str
    failures: dict[Specimen, str]  # besides those that the report shows

    def read(self) -> list[Report]:
        with scratch_folder() as scratch:
            (scratch / "report").write_bytes(as_bytes(self.report))
            return read_report(scratch / "report")

    def failed(self) -> list[Specimen]:
        shown = {folder_of(failure.path or "") for report in self.read() for failure in report.failures}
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
                yield Examined(specimens, empty, {specimens[0]: f"{self.analyser.name} failed: {crash}"})
        else:
            yield examined

    def _run(self, specimens: list[Specimen], *, is_probe: bool = False) -> Examined:
        analyser = self.analyser
        with scratch_folder() as scratch:
            bench = Bench(scratch)
            for specimen in specimens:
                if analyser.shows_failures or _parses(specimen, analyser.language):
                    analyser.place(bench, specimen)
                else:
                    bench.failures[specimen] = "the code does not parse"
            report = analyser.run(bench) if bench.places else ""
            if len(bench.failures) < len(specimens):
                return Examined(
                    specimens, bench.scrubbed(analyser.rewrite(report, bench.locate)), bench.failures
                )
        if is_probe:
            raise CrashError(bench.failures[specimens[0]])
        return Examined(specimens, self._empty_report(), bench.failures)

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


def _parses(specimen: Specimen, language: str) -> bool:
    return all(name in specimen.wrapped or parses(code, language) for name, code in specimen.files.items())
