"""Analysers whose reports are read as a build would read them, and saved in lintlake's own format."""

import posixpath
from abc import abstractmethod
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, ClassVar

from lintlake.ingest.reports import file_findings
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.registry import read_report
from lintlake.runners.analysers import formats
from lintlake.runners.analysers.analyser import Analyser
from lintlake.runners.analysers.source_tree import CrashError, Locate, SourceTree
from lintlake.runners.processes import Command
from lintlake.study.analysers.registry import describe
from lintlake.study.errors import InputError

REPORT = "report.out"  # where the tool writes, in the folder that it runs in
_SPAN = ("start_line", "start_column", "end_line", "end_column")


class ConvertingAnalyser(Analyser):
    """It runs above the solutions' folders, so that no file of theirs is taken for its settings."""

    suffix, batch = "json", 200  # the files' names must fit a command line
    notices_broken_code: ClassVar[bool] = False  # if not, files that do not parse are kept from it

    @abstractmethod
    def reports_on(self, tree: SourceTree, files: list[str]) -> list[Report]:
        """Raises CrashError."""

    def reports_of(
        self, tree: SourceTree, command: Command, ok: Collection[int] = (0,), *, is_printed: bool = False
    ) -> list[Report]:
        """Of a command that writes REPORT, or prints its report."""
        path = tree.root / REPORT
        path.unlink(missing_ok=True)
        done = self.call(tree, command, ok, stdout=path if is_printed else None)
        if not path.is_file():
            raise CrashError(f"it wrote no report ({done.complaint})")
        reports = _read(path)
        # Many tools end alike when they find something and when they break down.
        if done.status != 0 and not any(report.findings or report.failures for report in reports):
            raise CrashError(f"it reported nothing, but ended with {done.complaint}")
        return reports

    def run(self, tree: SourceTree) -> str:
        broken = [] if self.notices_broken_code else _remove_broken(tree)
        files = [path for path in tree.places if path not in broken]
        reports = self.reports_on(tree, files) if files else []
        for report in reports:
            _refuse_if_incomplete(report)
        findings: list[Finding] = [
            one._replace(path=_copy_at(tree, one.path))
            for report in reports
            for one in report.findings
            if one.state != "closed"
        ]
        failures = [one._replace(path=_copy_at(tree, one.path)) for r in reports for one in r.failures]
        failures += [Failure(path, "the code does not parse") for path in broken]
        failed = {failure.path for failure in failures}
        skipped = (path for path in self._unlisted(tree, files, reports) if path not in failed)
        failures += [Failure(path, f"{self.name} skipped this file") for path in skipped]
        unit = next((report.column_unit for report in reports if report.findings), self.tool.column_unit)
        whole = Report(
            self.name,
            "lintlake",
            version=self.version,
            findings=findings,
            failures=failures,
            column_unit=unit,
        )
        return formats.json_text(file_findings.to_json(whole))

    def _unlisted(self, tree: SourceTree, files: list[str], reports: list[Report]) -> Iterator[str]:
        """Only JSON is held to its list, since others borrow Checkstyle's XML and omit clean files."""
        lists = [
            report.listed_paths
            for report in reports
            if report.listed_paths is not None
            and report.format == "json"
            and describe(report.tool).lists_clean_files
        ]
        listed = {_copy_at(tree, path) for paths in lists for path in paths}
        return (path for path in files if lists and path not in listed)

    def rewrite(self, report: str, locate: Locate) -> str:
        saved = formats.read_json(report)
        saved["findings"] = _relocated(saved["findings"], locate)
        failures = [one | {"path": place.path} for one in saved["failures"] if (place := locate(one["path"]))]
        saved["failures"] = sorted(failures, key=lambda one: one["path"])
        return formats.json_text(saved) + "\n"


def _read(path: Path) -> list[Report]:
    try:
        return read_report(path)
    except InputError as cause:
        raise CrashError(f"its report cannot be read: {cause.cause}") from cause


def _remove_broken(tree: SourceTree) -> list[str]:
    names = {f"{target.folder}/{name}" for target in tree.targets.values() for name in target.unparsed()}
    broken = [path for path, place in tree.places.items() if place.path in names]
    for path in broken:
        (tree.root / path).unlink(missing_ok=True)
    return broken


def _refuse_if_incomplete(report: Report) -> None:
    """Our own format cannot hold these doubts, and without them the code would look clean."""
    if report.kind != "findings":
        raise CrashError(f"its report holds {report.kind}, and no findings")
    if whole_run := [failure.message for failure in report.failures if failure.path is None]:
        raise CrashError(whole_run[0])
    if report.rules_not_run:
        raise CrashError(f"it could not run the rule {report.rules_not_run[0]}")
    if report.unread_lines:
        raise CrashError(f"this line of its report was not understood: {report.unread_lines[0]}")
    if report.unusable and report.listed_paths != []:  # with an empty list, each file counts as skipped
        raise CrashError(report.unusable)


def _copy_at(tree: SourceTree, path: str | None) -> str:
    """A command that enters a solution's folder names files from there, which is clear if it is alone."""
    if path is None:
        if len(tree.places) > 1:
            raise CrashError("its report has an entry without a file")
        return next(iter(tree.places))
    relative = posixpath.normpath(tree.relative(path))
    if len(tree.targets) == 1 and not tree.holds(relative):
        within = f"{next(iter(tree.targets))}/{relative}"
        return within if tree.holds(within) else relative
    return relative


def _relocated(findings: list[dict[str, Any]], locate: Locate) -> list[dict[str, Any]]:
    kept = [
        one | {"path": place.path}
        for one in findings
        if (place := locate(one["path"])) and formats.move(one, _SPAN, one["rule"], place)
    ]
    # A tool that works in parallel reports in no fixed order.
    return sorted(kept, key=lambda one: (one["path"], *(one.get(key, 0) for key in _SPAN), one["rule"]))
