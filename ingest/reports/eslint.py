"""ESLint's `json` and `json-with-metadata` output, which list clean files too."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.eslint import ESLINT

_SEVERITIES = {1: "warning", 2: "error"}
_UNKNOWN_RULE = "Definition for rule "


def read_json(document: JsonDocument) -> list[Report]:
    files = document.with_keys("filePath", "messages")
    runs = document.with_keys("results", "metadata")
    if runs and isinstance(runs[0]["metadata"], dict) and "rulesMeta" in runs[0]["metadata"]:
        files = [file for run in runs for file in fields.required_children(run, "results")]
    elif not files:
        return []
    entries = [entry for file in files for entry in _entries(file)]
    undefined = {entry.rule for entry in entries if (entry.message or "").startswith(_UNKNOWN_RULE)}
    findings, failures = findings_and_failures(
        [e for e in entries if e.rule not in undefined and not ESLINT.is_harmless(e.rule, e.message)],
        ESLINT.is_failure,
    )
    return [
        Report(
            tool=ESLINT.name,
            format="json",
            records=len(findings),
            findings=findings,
            failures=failures,
            listed_paths=list(dict.fromkeys(fields.required(file, "filePath") for file in files)),
            rules_not_run=sorted(undefined),
            shows_failures=True,
            column_unit=ESLINT.column_unit,
            unusable=None if files else "it lists no file, so nothing was analysed",
        )
    ]


def _entries(file: Fields) -> list[Finding]:
    path, messages = fields.required(file, "filePath"), fields.required_children(file, "messages")
    stated = sum(fields.integer(file, name) or 0 for name in ("errorCount", "warningCount"))
    if stated > len(messages):
        raise DamageError(f"ESLint counted {stated} messages in {path}, but the report lists {len(messages)}")
    entries = [_entry(path, message, "open") for message in messages]
    suppressed = (_entry(path, one, "suppressed") for one in fields.children(file, "suppressedMessages"))
    return entries + [entry for entry in suppressed if entry.rule != UNNAMED_RULE]


def _entry(path: str, message: Fields, state: str) -> Finding:
    return Finding(
        path,
        fields.text(message, "ruleId") or UNNAMED_RULE,
        fields.position(message, "line"),
        fields.position(message, "column"),
        fields.position(message, "endLine"),
        fields.position(message, "endColumn"),
        message=fields.text(message, "message"),
        severity=_SEVERITIES.get(fields.integer(message, "severity") or 0),
        state=state,
    )
