"""A change as SARIF 2.1.0: a run for each analyser, whose results have baseline states."""

import json
import re
from typing import Any
from urllib.parse import quote

from lintlake.cli.comparing.judged_change import Finding, Gap, JudgedChange, Tool

Object = dict[str, Any]

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_STATES = {"introduced": "new", "persisting": "unchanged", "fixed": "absent"}
_COLUMN_KINDS = {"char": "unicodeCodePoints", "utf16": "utf16CodeUnits"}


def as_sarif(change: JudgedChange) -> str:
    runs = [
        _run(change, tool, [gap for gap in change.gaps if gap.tool == tool.name]) for tool in change.tools
    ]
    # A log needs a run, and so does what no analyser spoke of.
    own_gaps = [gap for gap in change.gaps if gap.tool is None]
    if own_gaps or not runs:
        runs.append(_run(change, Tool("lintlake", None, "char"), own_gaps))
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": runs}, indent=2)


def _run(change: JudgedChange, tool: Tool, gaps: list[Gap]) -> Object:
    findings = [one for one in change.findings if one.tool == tool.name]
    column_kind = _COLUMN_KINDS.get(tool.column_unit or "")
    driver: Object = {
        "name": tool.name,
        "rules": [{"id": rule} for rule in sorted({f.rule for f in findings})],
    }
    if tool.version:
        driver["version"] = tool.version
    notices = [
        {"level": "error", "message": _message(gap.reason), "locations": [_location(gap.file)]}
        for gap in gaps
    ]
    return {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notices}],
        "columnKind": column_kind or _COLUMN_KINDS["char"],
        "results": [_result(one, has_column=bool(column_kind)) for one in findings],
        "properties": {"base": change.base, "head": change.head},
    }


def _result(finding: Finding, *, has_column: bool) -> Object:
    """SARIF cannot say that a column counts bytes or tab stops, so such a column is left out."""
    return {
        "ruleId": finding.rule,
        "level": "note" if finding.is_layout else "warning",
        "message": _message(finding.message or finding.rule),
        "locations": [_location(finding.file, finding.line, finding.column if has_column else None)],
        "baselineState": _STATES[finding.change],
    }


def _message(text: str) -> Object:
    if re.search(r"\{\d+\}", text):  # which would be taken for a placeholder
        return {"text": text.replace("{", "{{").replace("}", "}}"), "arguments": []}
    return {"text": text}


def _location(file: str, line: int | None = None, column: int | None = None) -> Object:
    place: Object = {"artifactLocation": {"uri": quote(file)}}
    if line:
        place["region"] = {"startLine": line} | ({"startColumn": column} if column else {})
    return {"physicalLocation": place}
