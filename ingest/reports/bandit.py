"""Bandit's JSON. Its `metrics` name every file that it read."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study import cwes
from lintlake.study.analysers.security import BANDIT

_TOTALS = "_totals"


def read_json(document: JsonDocument) -> list[Report]:
    return list(map(_report, document.with_keys("generated_at", "metrics")))


def _report(run: Fields) -> Report:
    findings = [_finding(result) for result in fields.required_children(run, "results")]
    failures = [
        Failure(fields.required(error, "filename"), fields.required(error, "reason"))
        for error in fields.required_children(run, "errors")
    ]
    listed = [path for path in fields.child(run, "metrics") if path != _TOTALS]
    totals = fields.child(run, "metrics", _TOTALS)
    counted = sum(fields.integer(totals, name) or 0 for name in totals if name.startswith("SEVERITY."))
    warnings = []
    if counted > len(findings):
        warnings.append(f"Bandit found {counted} issues and lists {len(findings)}, so a filter hid the rest")
    return Report(
        tool=BANDIT.name,
        format="json",
        records=len(findings),
        findings=findings,
        failures=failures,
        listed_paths=listed,
        shows_failures=True,
        column_unit=BANDIT.column_unit,
        unusable=None if listed or failures else "it measures no file, so nothing was analysed",
        warnings=warnings,
    )


def _finding(result: Fields) -> Finding:
    line, lines = fields.position(result, "line_number"), result.get("line_range")
    # The columns are those of the whole call, even where the line is that of one argument.
    has_span = isinstance(lines, list) and lines[:1] == [line]
    end_column = fields.position(result, "end_col_offset", first=0) if has_span else None
    return Finding(
        fields.required(result, "filename"),
        fields.required(result, "test_id"),
        line,
        fields.position(result, "col_offset", first=0) if has_span else None,
        fields.position({"line_range": result["line_range"][-1]}, "line_range") if end_column else None,
        end_column,
        message=fields.text(result, "issue_text"),
        severity=fields.lower(fields.text(result, "issue_severity")),
        cwes=cwes.as_text(cwes.stated_cwes(fields.child(result, "issue_cwe").get("id"))),
        is_security=True,
    )
