"""Checkstyle's XML, which other linters write too."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.xml_stream import XmlDocument
from lintlake.study.analysers.checkstyle import CHECKSTYLE, FAILURE_SOURCES, rule_and_module_id
from lintlake.study.analysers.descriptor import UNNAMED_RULE


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "checkstyle":
        return []
    findings, failures, listed = [], [], []
    for element in document.elements(with_text={"exception"}):
        if element.name == "error":
            error, path = element.fields, fields.text(element.parent_fields, "name")
            rule, module_id = rule_and_module_id(error.get("source") or UNNAMED_RULE)
            message = fields.text(error, "message")
            if rule in FAILURE_SOURCES:
                failures.append(failure(path, message))
                continue
            findings.append(
                Finding(
                    path,
                    rule,
                    fields.position(error, "line"),
                    fields.position(error, "column"),
                    message=message,
                    severity=fields.lower(error.get("severity")),
                    module_id=module_id,
                )
            )
        elif element.name == "exception":
            failures.append(failure(fields.text(element.parent_fields, "name"), element.text))
        elif element.name == "file":
            listed.append(fields.required(element.fields, "name"))
    unnamed = any(finding.rule == UNNAMED_RULE for finding in findings)
    return [
        Report(
            tool="checkstyle",
            format="xml",
            version=fields.tool_version(fields.text(document.root_fields, "version")),
            records=len(findings),
            findings=findings,
            failures=failures,
            listed_paths=list(dict.fromkeys(listed)),
            shows_failures=True,
            column_unit=CHECKSTYLE.column_unit,
            unusable="it has findings without a `source`, so their rules are unknown" if unnamed else None,
        )
    ]


def failure(path: str | None, trace: str | None) -> Failure:
    """Without a line: the one that Checkstyle gives is always the first."""
    return Failure(path, (trace or "exception").partition("\n")[0].strip())
