"""PMD 4 to 7: XML, JSON and CSV. No format names clean files."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.rows import position_at, required_at, whole_rows
from lintlake.ingest.reports.xml_stream import XmlDocument
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.pmd import RENAMED, pmd_column_unit, pmd_rule
from lintlake.study.source import Source
from lintlake.study.tables import Table, cell_at, find_tables, has_columns


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "pmd":
        return []
    findings, failures, rules_not_run = [], [], []
    for element in document.elements(with_text={"violation"}):
        if element.name == "violation":
            path = fields.required(element.parent_fields, "name")
            findings.append(_finding(path, element.fields, element.text or None))
        elif element.name == "error":
            failures.append(_failure(element.fields, "msg"))
        elif element.name == "configerror":
            rules_not_run.append(fields.required(element.fields, "rule"))
    return [report("xml", fields.text(document.root_fields, "version"), findings, failures, rules_not_run)]


def read_json(document: JsonDocument) -> list[Report]:
    return [_json_report(run) for run in document.with_keys("pmdVersion")]


def read_csv(source: Source) -> list[Report]:
    layouts = [
        has_columns("Problem", "File"),
        has_columns("Rule set", "Rule"),
        has_columns("File", "Priority", "Rule"),
    ]
    tables = find_tables(source, lambda cells: any(is_header(cells) for is_header in layouts))
    return [_csv_report(table) for table in tables]


def _json_report(run: Fields) -> Report:
    findings = [
        _finding(fields.required(file, "filename"), violation, fields.text(violation, "description"), state)
        for files, state in [
            (fields.required_children(run, "files"), "open"),
            (fields.children(run, "suppressedViolations"), "suppressed"),
        ]
        for file in files
        for violation in fields.required_children(file, "violations")
    ]
    failures = [_failure(error, "message") for error in fields.children(run, "processingErrors")]
    rules_not_run = [fields.required(error, "rule") for error in fields.children(run, "configurationErrors")]
    return report("json", fields.text(run, "pmdVersion"), findings, failures, rules_not_run)


def _csv_report(table: Table) -> Report:
    path, rule = table.require("File"), table.require("Rule")
    places = [table.find(name) for name in ("Line", "Begin Column", "End Line", "End Column")]
    message, priority, package = map(table.find, ("Description", "Priority", "Package"))
    findings = []
    for row in whole_rows(table):
        line, column, end_line, end_column = (position_at(table, row, place) for place in places)
        findings.append(
            Finding(
                required_at(table, row, path),
                required_at(table, row, rule),
                line,
                column,
                end_line,
                end_column,
                message=cell_at(row[1], message) or None,
                severity=cell_at(row[1], priority) or None,
                package=cell_at(row[1], package) or None,
            )
        )
    return report("csv", None, findings, [], [])


def _finding(path: str, violation: Fields, message: str | None, state: str = "open") -> Finding:
    return Finding(
        path,
        fields.required(violation, "rule"),
        fields.position(violation, "beginline") or fields.position(violation, "line"),
        fields.position(violation, "begincolumn"),
        fields.position(violation, "endline"),
        fields.position(violation, "endcolumn"),
        message,
        severity=fields.text(violation, "priority"),
        state=state,
        package=fields.text(violation, "package"),
        type_name=fields.text(violation, "class"),
        method=fields.text(violation, "method"),
    )


def _failure(error: Fields, message_name: str) -> Failure:
    return Failure(fields.text(error, "filename"), fields.text(error, message_name) or "processing error")


def report(
    form: str, version: str | None, findings: list[Finding], failures: list[Failure], rules_not_run: list[str]
) -> Report:
    unnamed = any(finding.rule == UNNAMED_RULE for finding in findings)
    return Report(
        tool="pmd",
        format=form,
        version=fields.tool_version(version),
        records=sum(finding.state == "open" for finding in findings),
        findings=[f._replace(rule=RENAMED[f.rule]) if f.rule in RENAMED else f for f in findings],
        failures=failures,
        rules_not_run=list(map(pmd_rule, rules_not_run)),
        shows_failures=form in ("xml", "json"),
        column_unit=pmd_column_unit(version),
        unusable="it has findings without a rule name, as before PMD 6.30; use `-f xml`" if unnamed else None,
    )
