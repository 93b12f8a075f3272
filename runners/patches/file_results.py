"""What a tool says of single files. Each distinct file is analysed once, whichever patches hold it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lintlake.ingest.reports import file_findings
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import Target, folder_of
from lintlake.runners.files import write_atomically
from lintlake.runners.jobs import in_parallel
from lintlake.runners.records import digest
from lintlake.runners.reuse import firsts_and_repeats
from lintlake.runners.workspace import Workspace
from lintlake.study.answers.records import CodeFile


class FileResults:
    """A file is its name and its content, since rules may depend on either."""

    def __init__(self, workspace: Workspace, scanner: Scanner, *, force: bool) -> None:
        self._workspace, self._scanner = workspace, scanner
        self._force, self._is_shared = force, workspace.reuses
        analyser = scanner.analyser
        self._folder = workspace.root / ".lintlake" / "analysed" / f"{analyser.name}-{analyser.configuration}"
        self._unshared: dict[CodeFile, list[Report]] = {}  # each is for one solution alone
        self._unused: set[CodeFile] = set()  # analysed in this run, and in no report yet

    def _path(self, file: CodeFile) -> Path:
        return self._folder / f"{digest(file.name, file.code.encode())}.json"

    def analyse(self, files: Sequence[CodeFile]) -> None:
        """A file is listed once for each solution that holds it."""
        if self._is_shared and not self._force:
            files = [file for file in files if not self._path(file).exists()]
        firsts, repeats = firsts_and_repeats(files, lambda file: file if self._is_shared else None)
        self._analyse_all(firsts)
        self._analyse_all([file for file in repeats if file in self._unshared])

    def _analyse_all(self, files: list[CodeFile]) -> None:
        in_parallel(
            "Analysing", self._analyse, self._scanner.batches(files), self._workspace.selection.jobs, len
        )

    def _analyse(self, files: list[CodeFile]) -> None:
        targets = {
            Target(f"code/{n}/sample-0", dict([file]), is_whole=True): file for n, file in enumerate(files)
        }
        analyser = self._scanner.analyser
        for scan in self._scanner.scan(list(targets)):
            empty = Report(analyser.name, "lintlake", version=analyser.version)
            empty = replace(empty, column_unit=scan.contents[0].column_unit)
            findings: dict[str, list[Finding]] = {target.folder: [] for target in scan.targets}
            failures = {one.folder: [Failure(None, reason)] for one, reason in scan.failures.items()}
            for report in scan.contents:
                for finding in report.findings:
                    findings[folder_of(finding.path or "")].append(finding)
                for failure in report.failures:
                    failures.setdefault(folder_of(failure.path or ""), []).append(failure)
            reusable = set(scan.reusable()) if self._is_shared else set()
            for target in scan.targets:
                name = targets[target].name
                own = replace(
                    empty,
                    findings=[one._replace(path=name) for one in findings[target.folder]],
                    failures=[one._replace(path=name) for one in failures.get(target.folder, ())],
                )
                file = targets[target]
                if target in reusable:
                    write_atomically(self._path(file), json.dumps(file_findings.to_json(own)))
                    self._unused.add(file)
                else:
                    self._unshared.setdefault(file, []).append(own)

    def _take(self, file: CodeFile) -> tuple[Report, bool]:
        """Also whether it is reused."""
        if self._unshared.get(file):
            return self._unshared[file].pop(0), False
        is_reused = file not in self._unused
        self._unused.discard(file)
        return file_findings.from_json(json.loads(self._path(file).read_bytes())), is_reused

    def report(self, folder: str, files: list[CodeFile], unread: list[Failure]) -> tuple[str, int]:
        """The report on a solution in `folder`, from those on its files; and how many of them are reused."""
        analyser = self._scanner.analyser
        taken = list(map(self._take, files))
        parts = [part for part, _ in taken]
        failures = [*(failure for part in parts for failure in part.failures), *unread]
        stating = [part for part in parts if part.findings] or parts  # an empty report may not show its unit
        whole = Report(
            analyser.name,
            "lintlake",
            version=analyser.version,
            findings=[one._replace(path=f"{folder}/{one.path}") for part in parts for one in part.findings],
            failures=[one._replace(path=f"{folder}/{one.path}") for one in failures],
            column_unit=stating[0].column_unit if stating else analyser.tool.column_unit,
        )
        return json.dumps(file_findings.to_json(whole)) + "\n", sum(is_reused for _, is_reused in taken)
