"""Holds an analyser's report against the rest of its file, so that what went unread is never clean."""

from dataclasses import replace

from lintlake.ingest.reports import crashes, unread
from lintlake.ingest.reports.log import Log
from lintlake.ingest.reports.records import Report
from lintlake.study.analysers.registry import DESCRIPTORS


def for_log(reports: list[Report], log: Log) -> list[Report]:
    """For console output, after the readers have claimed their lines."""
    unread.refuse_findings(log)
    tools = {report.tool for report in reports if report.kind == "findings"}
    if not tools:
        return reports
    crashes.refuse_unfinished(log, tools)
    last, warnings = log.lines[-1], []
    if last.text and last.claimed and not last.is_mark:
        warnings.append("its last line has no line end, so it may be cut off")
    lines = unread.naming_sources(log)
    return [_with_log(report, log, lines, warnings) for report in reports]


def for_log_around(reports: list[Report], around: str) -> list[Report]:
    """For XML or JSON, and the text outside it."""
    if not around.strip() or not any(report.kind == "findings" for report in reports):
        return reports
    log = Log(around)
    # A tool that goes on past a file prints that file's trace, and lists it as failed.
    if not any(report.failures for report in reports):
        crashes.refuse_crash_around(log, has_entries=any(report.findings for report in reports))
    lines = unread.naming_trouble(log)
    return [_with_log(report, log, lines, []) for report in reports]


def _with_log(report: Report, log: Log, unread_lines: list[str], warnings: list[str]) -> Report:
    if report.kind != "findings":
        return report
    # An empty report names no tool, so it may be any one's.
    phrases = [tool.says_no_files for tool in DESCRIPTORS if report.tool in (tool.name, "")]
    if not (report.findings or report.failures) and any(phrase and phrase in log.text for phrase in phrases):
        report = replace(report, unusable="its log says that the tool found no files to analyse")
    if unread_lines or warnings:
        report = replace(report, unread_lines=unread_lines, warnings=[*report.warnings, *warnings])
    return report
