"""mypy's text and JSON. After a blocking error, such as one of syntax, it checks no file at all."""

import re

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.log import Line, Log
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.mypy import MYPY

_MEND = "Run mypy again without `--pretty`, and save all of its output."
_MESSAGE = re.compile(
    r"(?P<path>.+?\.pyi?)(?::(?P<line>\d{1,9})(?::(?P<column>\d{1,9})(?::(?P<end_line>\d{1,9}):"
    r"(?P<end_column>\d{1,9}))?)?)?: (?P<severity>error|note): ?(?P<message>.*?)(?:  \[(?P<code>[a-z-]+)\])?"
)
_TOTAL = re.compile(
    r"(?:Found (?P<errors>\d{1,9}) errors? in \d+ files? \(|Success: no issues found in )"
    r"(?:(?:checked )?(?P<files>\d+) source files?|errors prevented further checking)\)?"
)
_BLOCKED = "an error stopped mypy before it checked the other files; leave out the files that do not parse"


def read_json(document: JsonDocument) -> list[Report]:
    if not (messages := document.with_keys("file", "line", "hint", "severity")):
        return []
    entries = [_json_entry(message) for message in messages if fields.required(message, "severity") != "note"]
    return [_report("json", entries, is_blocked=any(_may_block(entry) for entry in entries))]


def read_text(log: Log) -> list[Report]:
    lines = [line for line in log.unclaimed() if not line.is_command]
    messages = [(line, found) for line in lines if (found := _MESSAGE.fullmatch(line.text))]
    totals = [(line, found) for line in lines if (found := _TOTAL.fullmatch(line.text))]
    if not totals and not any(found["code"] for _, found in messages):
        return []
    for line, _ in messages:
        line.claimed = True
    for line, _ in totals:
        line.claim_as_mark()
    errors = [
        (line, _text_entry(found.groupdict())) for line, found in messages if found["severity"] == "error"
    ]
    entries, is_blocked = _runs(errors, totals)
    is_open = not totals or any(line.number > totals[-1][0].number for line, _ in messages)
    warnings = ["mypy's total is missing, so the output may be cut off"] if is_open else []
    return [_report("text", entries, is_blocked, warnings)]


def _runs(
    errors: list[tuple[Line, Finding]], totals: list[tuple[Line, re.Match[str]]]
) -> tuple[list[Finding], bool]:
    """The entries of the runs that these totals close, and whether an error left unnamed files unchecked."""
    sizes = {total["files"] for _, total in totals} - {None}
    is_file_by_file = sizes == {"1"}
    entries: list[Finding] = []
    is_blocked = False
    for line, total in totals:
        own = [entry for at, entry in errors[len(entries) :] if at.number < line.number]
        if (stated := int(total["errors"] or 0)) > len(own):
            raise DamageError(f"mypy counted {stated} errors at {line}, but {len(own)} can be read", _MEND)
        if total["files"] is None:
            is_blocked |= not is_file_by_file
            own = [entry._replace(rule="syntax") for entry in own]
        entries += own
    unclosed = [entry for _, entry in errors[len(entries) :]]
    return entries + unclosed, is_blocked or any(map(_may_block, unclosed))


def _may_block(entry: Finding) -> bool:
    return MYPY.is_failure(entry.rule) or entry.rule == UNNAMED_RULE


def _text_entry(said: Fields) -> Finding:
    return Finding(
        said["path"],
        said["code"] or UNNAMED_RULE,
        fields.position(said, "line"),
        fields.position(said, "column"),
        fields.position(said, "end_line"),
        fields.position(said, "end_column"),
        message=fields.text(said, "message"),
        severity="error",
    )


def _json_entry(message: Fields) -> Finding:
    return Finding(
        fields.required(message, "file"),
        fields.text(message, "code") or UNNAMED_RULE,
        fields.position(message, "line"),
        fields.position(message, "column", first=0),
        fields.position(message, "end_line"),
        fields.position(message, "end_column"),
        message=fields.text(message, "message"),
        severity="error",
    )


def _report(form: str, entries: list[Finding], is_blocked: bool, warnings: list[str] | None = None) -> Report:
    findings = [entry for entry in entries if not MYPY.is_failure(entry.rule)]
    failures = [
        Failure(e.path, e.message or e.rule, e.start_line) for e in entries if MYPY.is_failure(e.rule)
    ]
    unusable = _BLOCKED if is_blocked else None
    if not is_blocked and any(finding.rule == UNNAMED_RULE for finding in findings):
        unusable = "it has errors without a code; run mypy with `--show-error-codes` and without `--pretty`"
    return Report(
        tool=MYPY.name,
        format=form,
        records=len(findings),
        findings=findings,
        failures=failures,
        shows_failures=form != "text",
        column_unit=MYPY.column_unit,
        unusable=unusable,
        warnings=warnings or (),
    )
