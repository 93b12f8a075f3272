"""Pylint's `json`, `json2`, default text and `parseable` output."""

import re

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.log import Log
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.study.analysers.pylint import PYLINT

_SEVERITIES = {"C": "convention", "R": "refactor", "W": "warning", "E": "error", "F": "fatal", "I": "info"}
_MESSAGE = re.compile(r" (?:([CRWEFI]\d{4}):|\[([CRWEFI]\d{4})(?:[(,][^\]]*)?\]) ?(.*)")
_SYMBOL = re.compile(r"(?:^| )\([a-z][a-z0-9-]*\)$")


def read_json(document: JsonDocument) -> list[Report]:
    if messages := document.with_keys("message-id"):
        return [_report("json", [_finding(message, "message-id") for message in messages])]
    return [
        _report(
            "json2",
            [_finding(message, "messageId") for message in fields.required_children(run, "messages")],
            linted_nothing=fields.child(run, "statistics").get("modulesLinted") == 0,
        )
        for run in document.with_keys("messages", "statistics")
    ]


def read_text(log: Log) -> list[Report]:
    entries = []
    recognised = continues = False
    for line in log.unclaimed():
        place = line.location
        if place and (found := _MESSAGE.fullmatch(place.rest)):
            message_id = found[1] or found[2]
            entries.append(
                Finding(
                    place.path,
                    message_id,
                    place.line,
                    None if place.column is None else place.column + 1,
                    message=_SYMBOL.sub("", found[3]),
                    severity=_SEVERITIES[message_id[0]],
                )
            )
            # Only duplicate-code goes on over several lines. It quotes the code, then names its symbol.
            continues = found[1] == "R0801"
        elif continues:
            continues = not line.text.endswith("(duplicate-code)")
        elif not line.text.startswith("Your code has been rated at "):
            continue
        line.claimed = recognised = True
    return [_report("text", entries)] if recognised else []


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


def _report(form: str, entries: list[Finding], linted_nothing: bool = False) -> Report:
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
    )
