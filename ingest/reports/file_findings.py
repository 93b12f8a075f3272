"""lintlake's own JSON, in which `analyze` gathers what a tool said of each of a patch's files."""

from typing import Any, cast, get_args

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study.analysers.descriptor import ColumnUnit

_MARK = "lintlake_findings"  # its value is the version of this format
_POSITIONS = ("start_line", "start_column", "end_line", "end_column")


def read_json(document: JsonDocument) -> list[Report]:
    return list(map(from_json, document.with_keys(_MARK)))


def from_json(saved: Fields) -> Report:
    unit = fields.required(saved, "column_unit")
    if saved[_MARK] != 1 or unit not in get_args(ColumnUnit):
        raise DamageError("another version of lintlake wrote it", "Upgrade lintlake, or delete the file.")
    findings = list(map(_finding, fields.required_children(saved, "findings")))
    failures = [
        Failure(fields.text(one, "path"), fields.required(one, "message"), fields.position(one, "line"))
        for one in fields.required_children(saved, "failures")
    ]
    return Report(
        tool=fields.required(saved, "tool"),
        format="lintlake",
        version=fields.text(saved, "version"),
        records=len(findings),
        findings=findings,
        failures=failures,
        shows_failures=True,
        column_unit=cast(ColumnUnit, unit),
    )


def to_json(report: Report) -> dict[str, Any]:
    def stated(entry: Finding | Failure) -> dict[str, Any]:
        return {name: value for name, value in entry._asdict().items() if value is not None}

    return {
        _MARK: 1,
        "tool": report.tool,
        "version": report.version,
        "column_unit": report.column_unit,
        "findings": list(map(stated, report.findings)),
        "failures": list(map(stated, report.failures)),
    }


def _finding(saved: Fields) -> Finding:
    read: dict[str, Any] = {
        name: fields.position(saved, name) if name in _POSITIONS else fields.text(saved, name)
        for name in Finding._fields
        if name != "is_security"
    }
    if isinstance(saved.get("is_security"), bool):
        read["is_security"] = saved["is_security"]
    return Finding(**read | {name: fields.required(saved, name) for name in ("path", "rule", "state")})
