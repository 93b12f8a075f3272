"""What a tool says of single files. Each distinct file is analysed once, whichever patches hold it."""

import json
import math
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from lintlake.ingest.reports import file_findings
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.runners.analysers.scanner import Scanner
from lintlake.runners.analysers.source_tree import Target, folder_of
from lintlake.runners.files import write_atomically
from lintlake.runners.jobs import in_parallel
from lintlake.runners.records import digest
from lintlake.runners.workspace import Workspace
from lintlake.study.answers.records import CodeFile

_WORTH_A_PROCESS = 200


class FileResults:
    """A file is its name and its content, since rules may depend on either."""

    def __init__(self, workspace: Workspace, scanner: Scanner) -> None:
        self._workspace, self._scanner = workspace, scanner
        analyser = scanner.analyser
        self._folder = workspace.root / ".lintlake" / "analysed" / f"{analyser.name}-{analyser.configuration}"

    def _path(self, file: CodeFile) -> Path:
        return self._folder / f"{digest(file.name, file.code.encode())}.json"

    def analyse(self, files: Iterable[CodeFile], *, force: bool) -> None:
        new = [file for file in dict.fromkeys(files) if force or not self._path(file).exists()]
        jobs, largest = self._workspace.selection.jobs, self._workspace.settings.analyze.batch
        largest = largest or self._scanner.analyser.batch
        parts = max(math.ceil(len(new) / largest), min(jobs, len(new) // _WORTH_A_PROCESS))
        in_parallel("Analysing", self._analyse, [new[part::parts] for part in range(parts)], jobs, len)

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
            for target in scan.targets:
                name = targets[target].name
                own = replace(
                    empty,
                    findings=[one._replace(path=name) for one in findings[target.folder]],
                    failures=[one._replace(path=name) for one in failures.get(target.folder, ())],
                )
                write_atomically(self._path(targets[target]), json.dumps(file_findings.to_json(own)))

    def report(self, folder: str, files: list[CodeFile], unread: list[Failure]) -> str:
        """The report on a solution that lies in `folder`, from those on its files."""
        analyser = self._scanner.analyser
        parts = [file_findings.from_json(json.loads(self._path(file).read_bytes())) for file in files]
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
        return json.dumps(file_findings.to_json(whole)) + "\n"
