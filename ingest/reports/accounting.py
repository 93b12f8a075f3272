"""Holds an analyser's report against the rest of its file, so that what went unread is never clean."""

from dataclasses import replace

from lintlake.ingest.reports import crashes, unread
from lintlake.ingest.reports.log import Log
from lintlake.ingest.reports.records import Report
from lintlake.study.analysers.registry import DESCRIPTORS

_NO_LINE_END = "its last line has no line end, so it may be cut off"


def for_log(reports: list[Report], log: Log) -> list[Report]:
    """For console output, after the readers have claimed their lines."""
    unread.refuse_findings(log)
    tools = {report.tool for report in reports if report.kind == "findings"}
    if not tools:
        return reports
    crashes.refuse_unfinished(log, tools)
    last_read = next(line for line in reversed(log.lines) if line.claimed)
    warnings = [] if last_read.is_mark or log.text.endswith(("\n", "\r")) else [_NO_LINE_END]
    lines = unread.naming_sources(log)
    return [_with_log(report, log, lines, warnings) for report in reports]


def for_log_around(reports: list[Report], around: str) -> list[Report]:
    """For XML or JSON, and the text outside it."""
    if not around.strip() or not any(report.kind == "findings" for report in reports):
        return reports
    log = Log(around)
    has_failures = any(report.failures for report in reports)
    # A tool that goes on past a file prints that file's trace, and lists it as failed.
    if not (has_failures and crashes.has_analysers_trace(log.lines)):
        crashes.refuse_crash_around(log, has_failures or any(report.findings for report in reports))
    lines = unread.naming_trouble(log)
    return [_with_log(report, log, lines, []) for report in reports]


def for_table(reports: list[Report], text: str) -> list[Report]:
    """A row that is cut within its last cell has all its cells. Some editors leave out the last line end."""
    if text[-1] in '\r\n",;' or text[-1].isdigit():
        return reports
    return [
        replace(report, warnings=[*report.warnings, _NO_LINE_END]) if report.findings else report
        for report in reports
    ]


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
