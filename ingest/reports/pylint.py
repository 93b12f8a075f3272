"""Pylint's `json` and `json2` output."""

from collections.abc import Sequence

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.study.analysers.pylint import PYLINT


def read_json(document: JsonDocument) -> list[Report]:
    if messages := document.with_keys("message-id"):
        return [report("json", [_finding(message, "message-id") for message in messages])]
    return [_json2_report(run) for run in document.with_keys("messages", "statistics")]


def _json2_report(run: Fields) -> Report:
    entries = [_finding(message, "messageId") for message in fields.required_children(run, "messages")]
    counts = fields.child(run, "statistics", "messageTypeCount")
    stated = sum(fields.integer(counts, kind) or 0 for kind in counts)
    if stated > len(entries):
        raise DamageError(f"Pylint counted {stated} messages, but the report lists {len(entries)}")
    return report("json2", entries, linted_nothing=fields.child(run, "statistics").get("modulesLinted") == 0)


def _finding(message: Fields, id_name: str) -> Finding:
    return Finding(
        fields.required(message, "path"),
        fields.required(message, id_name),
        fields.position(message, "line"),
        fields.position(message, "column", first=0),
        fields.position(message, "endLine"),
        fields.position(message, "endColumn", first=0),
        message=fields.text(message, "message"),
        severity=fields.lower(fields.text(message, "type")),
    )


def report(
    form: str, entries: list[Finding], linted_nothing: bool = False, warnings: Sequence[str] = ()
) -> Report:
    findings, failures = findings_and_failures(entries, PYLINT.is_failure)
    return Report(
        tool="pylint",
        format=form,
        records=len(findings),
        findings=findings,
        failures=failures,
        shows_failures=form != "text",
        column_unit=PYLINT.column_unit,
        unusable="Pylint linted no module" if linted_nothing and not entries else None,
        warnings=warnings,
    )
