"""Every report format, and the one function that tells them apart by content."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from lintlake.ingest.reports import (
    accounting,
    bandit,
    checkstyle,
    checkstyle_plain,
    ci,
    ck,
    codeql,
    cpd,
    cppcheck,
    designite,
    eslint,
    evosuite,
    file_findings,
    flake8,
    javac,
    json_document,
    junit_console,
    junit_xml,
    matrix,
    mypy,
    pmd,
    pmd_text,
    pylint,
    pylint_text,
    ruff,
    sarif,
    semgrep,
    sonarqube,
    sorald,
    spotbugs,
    unread,
    xml_stream,
)
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.log import Log
from lintlake.ingest.reports.records import Report
from lintlake.study.errors import InputError
from lintlake.study.source import Source

Syntax = Literal["XML", "JSON", "text", "table"]


@dataclass(frozen=True)
class Format:
    """`read` takes an XmlDocument, a JsonDocument, a Log or a Source, and gives [] for another's file."""

    name: str
    syntax: Syntax
    read: Callable[[Any], list[Report]]
    last_resort: bool = False  # asked only when no other format knows the file


# Text formats claim lines in this order, so those that quote code or other output come first.
FORMATS = (
    Format("CPD", "XML", cpd.read_xml),
    Format("CPD", "table", cpd.read_csv),
    Format("CPD", "text", cpd.read_text),
    Format("JUnit", "XML", junit_xml.read_xml),
    Format("JUnit", "text", junit_console.read_text),
    Format("PMD", "XML", pmd.read_xml),
    Format("PMD", "JSON", pmd.read_json),
    Format("PMD", "table", pmd.read_csv),
    Format("PMD", "text", pmd_text.read_text),
    Format("Checkstyle", "XML", checkstyle.read_xml),
    Format("Checkstyle", "text", checkstyle_plain.read_plain),
    Format("Designite", "table", designite.read_csv),
    Format("SonarQube", "JSON", sonarqube.read_json),
    Format("SonarQube", "table", sonarqube.read_csv),
    Format("Sorald", "JSON", sorald.read_json),
    Format("CK", "table", ck.read_csv),
    Format("SpotBugs", "XML", spotbugs.read_xml),
    Format("lintlake", "JSON", file_findings.read_json),
    Format("SARIF", "JSON", sarif.read_json),
    Format("Pylint", "JSON", pylint.read_json),
    Format("Pylint", "text", pylint_text.read_text),
    Format("Ruff", "JSON", ruff.read_json),
    Format("mypy", "JSON", mypy.read_json),
    Format("mypy", "text", mypy.read_text),
    Format("Bandit", "JSON", bandit.read_json),
    Format("Semgrep", "JSON", semgrep.read_json),
    Format("CodeQL", "table", codeql.read_csv),
    Format("ESLint", "JSON", eslint.read_json),
    Format("Cppcheck", "XML", cppcheck.read_xml),
    Format("Flake8 and Ruff", "text", flake8.read_text),
    Format("javac", "text", javac.read_text),
    Format("EvoSuite", "table", evosuite.read_csv),
    Format("Count matrix", "table", matrix.read_table, last_resort=True),
)

_EMPTY = Report(tool="", format="empty")
_CONTENT = re.compile(r"[^\s\ufeff]")
_DOCUMENT = re.compile(rf"(?<![^\r\n])[ \t\ufeff]*+(?=(?P<xml>{xml_stream.START})|{json_document.START})")


def read_report(path: Path) -> list[Report]:
    """The reports in a file, one per tool run. Raises InputError, and nothing else, where it cannot tell."""
    try:
        return read_source(Source(path))
    except InputError:
        raise
    except Exception as cause:  # so that a build can list every bad file, even one that trips a reader
        raise InputError(
            path, f"reading it failed unexpectedly ({cause!r})", "Please report this fault, with the file."
        ) from cause


def read_source(source: Source) -> list[Report]:
    """As `read_report`, but a fault in a reader is raised as it is."""
    try:
        reports = _ask("table", source) if source.is_zip else _read_text(source)
    except DamageError as damage:
        raise source.error(damage.cause, damage.mend) from damage
    if not reports:
        raise source.error(
            "it is not a report in a known format",
            "If it is no report, move it away; otherwise save it in a format that docs/formats.md lists.",
        )
    return reports


def _read_text(source: Source) -> list[Report]:
    if not _CONTENT.search(source.text):
        return [_EMPTY]
    bare, found = source, _DOCUMENT.search(source.text)
    if not found and ci.has_prefixes(source.text):
        bare = Source(source.path, ci.without_prefixes(source.text).encode(errors="replace"))
        found = _DOCUMENT.search(bare.text)
    if not found or unread.opens_text_report(bare.text[: found.end()]):
        return _read_lines(source)
    if not _CONTENT.search(bare.text, 0, found.end()):
        return _read_document(bare, found)
    # After other lines it is a report behind a log, or something that a log or a table quotes.
    try:
        reports = _read_document(bare, found)
    except (DamageError, InputError):
        if reports := _read_lines(source):
            return reports
        raise
    return reports if reports and reports[0].format != "empty" else _read_lines(source) or reports


def _read_document(source: Source, found: re.Match[str]) -> list[Report]:
    document: json_document.JsonDocument | xml_stream.XmlDocument
    if found["xml"]:
        document = xml_stream.XmlDocument(source.text, found.end())
        reports = _ask("XML", document)
    else:
        document = json_document.read_json(source, found.end())
        reports = _ask("JSON", document) if document.objects else [_EMPTY]
    return accounting.for_log_around(reports, document.around)


def _read_lines(source: Source) -> list[Report]:
    log = Log(source.text)
    if reports := _ask("text", log):
        return accounting.for_log(reports, log)
    if reports := _ask("table", source):
        return accounting.for_table(reports, source.text)
    unread.refuse_unknown_layout(log)
    return []


def _ask(syntax: Syntax, content: object) -> list[Report]:
    """Every format is asked, since one log or workbook can hold the output of several tools."""
    formats = [form for form in FORMATS if form.syntax == syntax]
    reports = [report for form in formats if not form.last_resort for report in form.read(content)]
    return reports or [report for form in formats if form.last_resort for report in form.read(content)]
