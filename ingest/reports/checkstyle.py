"""Checkstyle's XML, which other linters write too."""

from lintlake.analysis.languages.registry import language_of
from lintlake.ingest.reports import fields
from lintlake.ingest.reports.records import Failure, Finding, Report
from lintlake.ingest.reports.xml_stream import XmlDocument
from lintlake.study.analysers.checkstyle import CHECKSTYLE
from lintlake.study.analysers.descriptor import UNNAMED_RULE, Descriptor
from lintlake.study.analysers.failure_words import message_means_failure, rule_means_failure, tells_of_trouble
from lintlake.study.analysers.registry import DESCRIPTORS, tool_by_prefix

OWN_SOURCE = ".checkstyle."  # in the class of each of Checkstyle's own checks


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "checkstyle":
        return []
    entries: list[Finding | Failure] = []
    listed = []
    for element in document.elements(with_text={"exception"}):
        if element.name == "error":
            entries.append(_entry(element.fields, fields.text(element.parent_fields, "name")))
        elif element.name == "exception":
            entries.append(failure(fields.text(element.parent_fields, "name"), element.text))
        elif element.name == "file":
            listed.append(fields.required(element.fields, "name"))
    version = fields.tool_version(fields.text(document.root_fields, "version"))
    tool = _writer({entry.rule for entry in entries if isinstance(entry, Finding)}, version, listed)
    findings, failures = [], []
    for entry in entries:
        if isinstance(entry, Failure):
            failures.append(entry)
            continue
        rule, module_id = tool.rule_of(entry.rule)
        if tool.is_harmless(rule, entry.message):
            continue
        if tool.is_failure(rule) or is_another_tools_failure(entry.rule, entry.message or ""):
            failures.append(failure(entry.path, entry.message))
        else:
            # ESLint repeats the rule at the message's end, in this format alone.
            message = entry.message and entry.message.removesuffix("" if tool is CHECKSTYLE else f" ({rule})")
            findings.append(entry._replace(rule=rule, module_id=module_id, message=message))
    unnamed = any(finding.rule == UNNAMED_RULE for finding in findings)
    return [
        Report(
            tool=tool.name,
            format="xml",
            version=version if tool is CHECKSTYLE else None,
            records=len(findings),
            findings=findings,
            failures=failures,
            listed_paths=list(dict.fromkeys(listed)),
            shows_failures=True,
            column_unit=tool.column_unit,
            unusable="it has findings without a `source`, so their rules are unknown" if unnamed else None,
        )
    ]


def _entry(error: fields.Fields, path: str | None) -> Finding:
    return Finding(
        path,
        error.get("source") or UNNAMED_RULE,
        fields.position(error, "line"),
        fields.position(error, "column"),
        message=fields.text(error, "message"),
        severity=fields.lower(error.get("severity")),
    )


def _writer(sources: set[str], version: str | None, listed: list[str]) -> Descriptor:
    """By the rules' prefix. A report without rules is told by the version that it states, and its files."""
    if named := sorted(sources - {UNNAMED_RULE}):
        return next(filter(None, map(tool_by_prefix, named)), CHECKSTYLE)
    languages = set(map(language_of, listed))
    borrowers = (tool for tool in DESCRIPTORS if version and tool.checkstyle_version == version)
    return next((tool for tool in borrowers if tool.may_read(languages)), CHECKSTYLE)


def is_another_tools_failure(source: str, message: str) -> bool:
    if source == UNNAMED_RULE:
        return tells_of_trouble(message)
    return OWN_SOURCE not in source and (rule_means_failure(source) or message_means_failure(message))


def failure(path: str | None, trace: str | None) -> Failure:
    """Without a line: the one that Checkstyle gives is always the first."""
    return Failure(path, (trace or "exception").partition("\n")[0].strip())
