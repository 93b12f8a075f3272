"""Ruff's JSON and JSON Lines."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.study.analysers.registry import describe
from lintlake.study.analysers.ruff import SYNTAX_ERROR


def read_json(document: JsonDocument) -> list[Report]:
    if document.with_keys("code", "count"):
        raise DamageError(
            "it holds Ruff's totals per rule, not its findings", "Run Ruff again without `--statistics`."
        )
    diagnostics = document.with_keys("code", "filename", "location")
    return (
        [report("ruff", "json", [_finding(diagnostic) for diagnostic in diagnostics])] if diagnostics else []
    )


def report(tool: str, form: str, entries: list[Finding], unusable: str | None = None) -> Report:
    findings, failures = findings_and_failures(entries, describe(tool).is_failure)
    return Report(
        tool=tool,
        format=form,
        records=len(findings),
        findings=findings,
        failures=failures,
        shows_failures=form == "json",
        unusable=unusable,
    )


def _finding(diagnostic: Fields) -> Finding:
    start, end = fields.child(diagnostic, "location"), fields.child(diagnostic, "end_location")
    # Some versions give a syntax error the code null.
    rule = SYNTAX_ERROR if diagnostic.get("code", "") is None else fields.required(diagnostic, "code")
    return Finding(
        fields.required(diagnostic, "filename"),
        rule,
        fields.position(start, "row"),
        fields.position(start, "column"),
        fields.position(end, "row"),
        fields.position(end, "column"),
        message=fields.text(diagnostic, "message"),
        severity=fields.lower(fields.text(diagnostic, "severity")),
    )
