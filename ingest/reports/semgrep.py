"""Semgrep's JSON. `paths.scanned` names every file to which a rule applied."""

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study import cwes
from lintlake.study.analysers.failure_words import tells_of_trouble
from lintlake.study.analysers.security import SEMGREP


def read_json(document: JsonDocument) -> list[Report]:
    runs = document.with_keys("results", "errors")
    return list(map(_report, runs)) if runs and _is_semgreps(runs[0]) else []


def _is_semgreps(run: Fields) -> bool:
    """Early versions list no paths."""
    return "paths" in run or any("check_id" in result for result in fields.children(run, "results"))


def _report(run: Fields) -> Report:
    findings = [_finding(result) for result in fields.required_children(run, "results")]
    scanned = _scanned(run)
    failures, rules_not_run, warnings = [], [], []
    for error in fields.required_children(run, "errors"):
        message = fields.text(error, "message") or fields.text(error, "long_msg") or "processing error"
        path, rule = fields.text(error, "path"), fields.text(error, "rule_id")
        level = fields.lower(fields.text(error, "level")) or "error"
        # An error in a rule has the path of the rule's file.
        if path and (path in (scanned or ()) or language_of(path)):
            failures.append(Failure(path, message))
        elif rule:
            rules_not_run.append(rule)
        elif level not in ("warn", "warning", "info") or tells_of_trouble(message):
            failures.append(Failure(None, message))
        else:
            warnings.append(message)
    unusable = None
    if any(failure.path is None for failure in failures):
        unusable = "the tool says that its run failed"
    elif scanned == [] and not findings:
        unusable = "it scanned no file, so nothing was analysed"
    return Report(
        tool=SEMGREP.name,
        format="json",
        version=fields.tool_version(fields.text(run, "version")),
        records=len(findings),
        findings=findings,
        failures=failures,
        listed_paths=scanned,
        rules_not_run=rules_not_run,
        column_unit=SEMGREP.column_unit,
        unusable=unusable,
        warnings=warnings,
    )


def _scanned(run: Fields) -> list[str] | None:
    if "paths" not in run:
        return None
    scanned = fields.child(run, "paths").get("scanned")
    if not isinstance(scanned, list):
        raise DamageError("its 'paths' has no list of the files that were scanned")
    return [fields.required({"scanned": path}, "scanned") for path in scanned]


def _finding(result: Fields) -> Finding:
    start, end, extra = (fields.child(result, name) for name in ("start", "end", "extra"))
    metadata = fields.child(extra, "metadata")
    weaknesses = cwes.stated_cwes(metadata.get("cwe"))
    is_security = metadata.get("category") == "security" or cwes.has_security_cwe(weaknesses)
    return Finding(
        fields.required(result, "path"),
        fields.required(result, "check_id"),
        fields.position(start, "line"),
        fields.position(start, "col"),
        fields.position(end, "line"),
        fields.position(end, "col"),
        message=fields.text(extra, "message"),
        severity=fields.lower(fields.text(extra, "severity")),
        state="suppressed" if extra.get("is_ignored") is True else "open",
        cwes=cwes.as_text(weaknesses),
        is_security=is_security or None,
    )
