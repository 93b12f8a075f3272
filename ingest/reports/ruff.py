"""Ruff's `json`, `json-lines`, `gitlab` and `rdjson` output."""

import re
from collections.abc import Sequence

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.study.analysers.registry import describe
from lintlake.study.analysers.ruff import SYNTAX_ERROR

# Many tools write GitLab's format, and none names itself. The others' fingerprints are longer hashes.
_FINGERPRINT = re.compile(r"[0-9a-f]{1,16}")
_PYTHON_FILE = re.compile(r".*(?:\.pyi?|\.ipynb|\.toml)")
_OLD_DESCRIPTION = re.compile(r"\(([A-Z]+\d+)\) ")


def read_json(document: JsonDocument) -> list[Report]:
    if document.with_keys("code", "count"):
        raise DamageError(
            "it holds Ruff's totals per rule, not its findings", "Run Ruff again without `--statistics`."
        )
    if diagnostics := document.with_keys("code", "filename", "location"):
        return [report("ruff", "json", [_finding(diagnostic) for diagnostic in diagnostics])]
    issues = document.with_keys("description", "fingerprint", "location")
    if issues and all(map(_is_ruffs_issue, issues)):
        return [report("ruff", "gitlab", [_gitlab_finding(issue) for issue in issues])]
    runs = document.with_keys("diagnostics", "source")
    if not runs or any(fields.text(fields.child(run, "source"), "name") != "ruff" for run in runs):
        return []
    entries = [
        _rdjson_finding(entry) for run in runs for entry in fields.required_children(run, "diagnostics")
    ]
    return [report("ruff", "rdjson", entries)]


def report(tool: str, form: str, entries: list[Finding], warnings: Sequence[str] = ()) -> Report:
    descriptor = describe(tool)
    rules = {rule: descriptor.rule_and_module_id(rule)[0] for rule in {entry.rule for entry in entries}}
    entries = [e if rules[e.rule] == e.rule else e._replace(rule=rules[e.rule]) for e in entries]
    findings, failures = findings_and_failures(entries, descriptor.is_failure)
    return Report(
        tool=tool,
        format=form,
        records=len(findings),
        findings=findings,
        failures=failures,
        shows_failures=form != "text",
        warnings=warnings,
    )


def _finding(diagnostic: Fields) -> Finding:
    start, end = fields.child(diagnostic, "location"), fields.child(diagnostic, "end_location")
    if diagnostic.get("code", "") is None:
        # Some rules have only a name. Versions from before there were names give a syntax error neither.
        rule = fields.text(diagnostic, "name") or SYNTAX_ERROR
    else:
        rule = fields.required(diagnostic, "code")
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


def _is_ruffs_issue(issue: Fields) -> bool:
    path = fields.text(fields.child(issue, "location"), "path") or ""
    return bool(
        _FINGERPRINT.fullmatch(fields.text(issue, "fingerprint") or "") and _PYTHON_FILE.fullmatch(path)
    )


def _gitlab_finding(issue: Fields) -> Finding:
    place, message = fields.child(issue, "location"), fields.required(issue, "description")
    old = _OLD_DESCRIPTION.match(message)
    rule = old[1] if old else fields.required(issue, "check_name")
    finding = _spanning(place, rule, *(fields.child(place, "positions", end) for end in ("begin", "end")))
    return finding._replace(
        start_line=finding.start_line or fields.position(fields.child(place, "lines"), "begin"),
        message=message.removeprefix(old[0] if old else f"{rule}: "),
    )


def _rdjson_finding(diagnostic: Fields) -> Finding:
    place, code = fields.child(diagnostic, "location"), fields.child(diagnostic, "code")
    rule = SYNTAX_ERROR if code.get("value", "") is None else fields.required(code, "value")
    finding = _spanning(place, rule, *(fields.child(place, "range", end) for end in ("start", "end")))
    return finding._replace(message=fields.text(diagnostic, "message"))


def _spanning(place: Fields, rule: str, start: Fields, end: Fields) -> Finding:
    return Finding(
        fields.required(place, "path"),
        rule,
        fields.position(start, "line"),
        fields.position(start, "column"),
        fields.position(end, "line"),
        fields.position(end, "column"),
    )
