"""Sorald's statistics: `mine` finds SonarQube's violations, and `repair` lists what it tried to fix."""

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, RepairAttempt, Report
from lintlake.study.analysers.sonarqube import PARSE_FAILURE, SONARQUBE, sonar_rule


def read_json(document: JsonDocument) -> list[Report]:
    return [*map(_mined, document.with_keys("minedRules")), *map(_repaired, document.with_keys("repairs"))]


def _mined(run: Fields) -> Report:
    entries = [
        _finding(rule, place)
        for rule in fields.required_children(run, "minedRules")
        for place in fields.required_children(rule, "warningLocations")
    ]
    findings = [entry for entry in entries if entry.rule != PARSE_FAILURE]
    no_paths = any(entry.path is None for entry in entries)
    return Report(
        tool="sonarqube",
        format="sorald-mine",
        version=_version(run),
        producer="sorald",
        records=len(findings),
        findings=findings,
        failures=[Failure(e.path, "parse error", e.start_line) for e in entries if e.rule == PARSE_FAILURE],
        column_unit=SONARQUBE.column_unit,
        warnings=["its paths are empty, as when Sorald is given one file and not a folder"]
        if no_paths
        else (),
    )


def _repaired(run: Fields) -> Report:
    attempts = []
    for rule in fields.required_children(run, "repairs"):
        for outcome in ("performed", "crashed"):
            places = [_finding(rule, place) for place in fields.children(rule, f"{outcome}RepairsLocations")]
            stated = fields.integer(rule, f"nb{outcome.title()}Repairs")
            if stated not in (None, len(places)):
                key = fields.required(rule, "ruleKey")
                raise DamageError(f"it counts {stated} {outcome} repairs of {key}, but lists {len(places)}")
            attempts += [RepairAttempt(p.path, p.rule, p.start_line, p.start_column, outcome) for p in places]
    return Report(
        tool="sorald",
        format="sorald-repair",
        kind="repairs",
        version=_version(run),
        records=len(attempts),
        repairs=attempts,
        column_unit=SONARQUBE.column_unit,
        warnings=[
            f"Sorald crashed: {fields.text(crash, 'description') or fields.text(crash, 'message')}"
            for crash in fields.children(run, "crashes")
        ],
    )


def _finding(rule: Fields, place: Fields) -> Finding:
    return Finding(
        fields.text(place, "filePath"),
        sonar_rule(fields.required(rule, "ruleKey")),
        fields.position(place, "startLine"),
        fields.position(place, "startColumn", first=0),
        fields.position(place, "endLine"),
        fields.position(place, "endColumn", first=0),
        message=fields.text(place, "message"),  # only `lintlake analyze` writes one
    )


def _version(run: Fields) -> str | None:
    return fields.tool_version(fields.text(fields.child(run, "executionInfo"), "soraldVersion"))
