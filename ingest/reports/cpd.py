"""PMD's copy-paste detector: XML, CSV and text. A duplication yields one finding per occurrence."""

import hashlib
import re
from collections.abc import Sequence

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.log import Log
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.rows import data_rows, width_of
from lintlake.ingest.reports.xml_stream import XmlDocument
from lintlake.study.analysers.pmd import CPD
from lintlake.study.source import Source
from lintlake.study.tables import Table, find_tables, name_key

Duplication = tuple[int | None, list[Finding]]  # its length in tokens, and its occurrences

_HEADING = re.compile(r"Found a (\d{1,9}) line \((\d{1,9}) tokens\) duplication in the following files:")
_OCCURRENCE = re.compile(r"Starting at line (?P<line>\d{1,9}) of (?P<path>.+)")
# Each CSV header, and the cells that a row then repeats for each occurrence.
_CSV_LAYOUTS = {
    ("lines", "tokens", "occurrences"): ("line", "path"),
    ("tokens", "occurrences"): ("line", "linecount", "path"),
}


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "pmd-cpd":
        return []
    duplications: list[Duplication] = []
    occurrences, listed, failures = [], [], []
    for element in document.elements():
        if element.name == "file" and element.is_in("duplication"):
            occurrences.append(_occurrence(element.fields))
        elif element.name == "file":
            listed.append(fields.required(element.fields, "path"))
        elif element.name == "duplication":
            duplications.append((fields.integer(element.fields, "tokens"), occurrences))
            occurrences = []
        elif element.name == "error":
            message = fields.text(element.fields, "msg") or "processing error"
            failures.append(Failure(fields.text(element.fields, "filename"), message))
    version = fields.tool_version(fields.text(document.root_fields, "pmdVersion"))
    return [_report("xml", duplications, version, failures, listed or None)]


def read_csv(source: Source) -> list[Report]:
    tables = find_tables(source, lambda cells: _column_names(cells) in _CSV_LAYOUTS)
    return [
        _report("csv", [_csv_duplication(table, line, cells) for line, cells in data_rows(table)])
        for table in tables
    ]


def read_text(log: Log) -> list[Report]:
    if "duplication in the following files" not in log.text:
        return []
    duplications: list[Duplication] = []
    lines, at = log.lines, 0
    while at < len(lines):
        start, heading = at, _HEADING.fullmatch(lines[at].text)
        at += 1
        if not heading:
            continue
        occurrences = []
        while at < len(lines) and (found := _OCCURRENCE.fullmatch(lines[at].text)):
            occurrences.append(_occurrence(found.groupdict()))
            at += 1
        duplications.append((int(heading[2]), occurrences))
        # A blank line and the duplicated code follow, and code can imitate any line of the report.
        code_end = at + 1 + int(heading[1])
        while at < min(code_end, len(lines)) and lines[at].text != "=" * 69:
            at += 1
        if at == len(lines) < code_end:
            raise DamageError(f"it ends within the duplication that starts at line {start + 1}")
        for line in lines[start:at]:
            line.claimed = True
    return [_report("text", duplications)] if duplications else []


def _column_names(cells: list[str]) -> tuple[str, ...]:
    return tuple(map(name_key, cells[: width_of(cells)]))


def _csv_duplication(table: Table, line: int, cells: list[str]) -> Duplication:
    names = _column_names(table.header)
    repeated, rest = _CSV_LAYOUTS[names], cells[len(names) : width_of(cells)]
    totals = dict(zip(names, cells, strict=False))
    if len(rest) != len(repeated) * (fields.integer(totals, "occurrences") or 0):
        raise DamageError(f"line {line} does not list as many occurrences as it counts")
    occurrences = [
        _occurrence(dict(zip(repeated, rest[at : at + len(repeated)], strict=True)))
        for at in range(0, len(rest), len(repeated))
    ]
    return fields.integer(totals, "tokens"), occurrences


def _occurrence(place: Fields) -> Finding:
    return Finding(
        fields.required(place, "path"),
        "CPD",
        fields.position(place, "line"),
        fields.position(place, "column"),
        fields.position(place, "endline"),
        fields.position(place, "endcolumn"),
    )


def _report(
    form: str,
    duplications: list[Duplication],
    version: str | None = None,
    failures: Sequence[Failure] = (),
    listed: list[str] | None = None,
) -> Report:
    findings: list[Finding] = []
    for number, (tokens, occurrences) in enumerate(duplications, 1):
        if len(occurrences) < 2:
            raise DamageError(f"duplication {number} has fewer than two occurrences")
        # Made from the places, so that the keys of two reports do not collide.
        places = [(occurrence.path, occurrence.start_line) for occurrence in occurrences]
        key = hashlib.sha256(repr((number, places)).encode()).hexdigest()[:16]
        message = f"{tokens} tokens occur {len(occurrences)} times" if tokens else None
        findings.extend(occurrence._replace(key=key, message=message) for occurrence in occurrences)
    # CPD only splits code into tokens, so most code that does not parse leaves no failure.
    return Report(
        tool="cpd",
        format=form,
        version=version,
        records=len(duplications),
        findings=findings,
        failures=failures,
        listed_paths=listed,
        column_unit=CPD.column_unit,
    )
