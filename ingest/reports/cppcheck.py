"""Cppcheck's XML, in both its versions. It does not list clean files."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.xml_stream import XmlDocument
from lintlake.study import cwes
from lintlake.study.analysers.cppcheck import CPPCHECK

_ABOUT_THE_RUN = ("information", "debug")  # severities


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "results":
        return []
    entries: list[Finding] = []
    places: list[Fields] = []
    version, is_cppchecks = None, False
    for element in document.elements():
        if element.name == "location":
            places.append(element.fields)
        elif element.name == "error":
            # The first place is where the fault shows. The others lead up to it.
            entries.append(_entry(element.fields, places[0] if places else element.fields))
            places, is_cppchecks = [], True
        elif element.name == "cppcheck":
            version, is_cppchecks = fields.tool_version(fields.text(element.fields, "version")), True
    if not is_cppchecks:
        return []
    findings, failures, warnings = [], [], []
    for entry in entries:
        if CPPCHECK.is_failure(entry.rule):
            failures.append(Failure(entry.path, entry.message or entry.rule, entry.start_line))
        elif CPPCHECK.is_harmless(entry.rule, None):
            continue
        elif entry.severity in _ABOUT_THE_RUN:
            warnings.append(f"{entry.rule}: {entry.message}")
        elif entry.path is None:
            raise DamageError(f"its finding of '{entry.rule}' names no file")
        else:
            findings.append(entry)
    has_failed = any(failure.path is None for failure in failures)
    return [
        Report(
            tool=CPPCHECK.name,
            format="xml",
            version=version,
            records=len(findings),
            findings=findings,
            failures=failures,
            shows_failures=True,
            column_unit=CPPCHECK.column_unit,
            unusable="the tool says that its run failed" if has_failed else None,
            warnings=list(dict.fromkeys(warnings)),
        )
    ]


def _entry(error: Fields, place: Fields) -> Finding:
    weaknesses = cwes.stated_cwes(error.get("cwe"))
    severity = fields.required(error, "severity").lower()
    return Finding(
        fields.text(place, "file") or fields.text(error, "file0"),
        fields.required(error, "id"),
        fields.position(place, "line"),
        fields.position(place, "column"),
        message=fields.text(error, "msg"),
        severity=severity,
        cwes=cwes.as_text(weaknesses),
        is_security=severity in ("error", "warning") and cwes.has_security_cwe(weaknesses),
    )
