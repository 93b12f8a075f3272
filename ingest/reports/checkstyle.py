"""Checkstyle's XML, which other linters write too, and the names of its checks."""

import re
from functools import lru_cache

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.records import UNNAMED_RULE, Failure, Finding, Report
from lintlake.ingest.reports.xml_stream import XmlDocument

# These two modules report nothing but files that could not be parsed.
FAILURE_SOURCES = {"Checker", "TreeWalker"}

# Plain reports, and XML from 8.2 to 12.1, give only a module's id. These are the ids in google_checks.xml.
_GOOGLE_IDS = {
    "AnnotationLocationMostCases": "AnnotationLocation",
    "AnnotationLocationVariables": "AnnotationLocation",
    "LeftCurlyEol": "LeftCurly",
    "LeftCurlyNl": "LeftCurly",
    "RightCurlyAlone": "RightCurly",
    "RightCurlySame": "RightCurly",
    "SeparatorWrapArrayDeclarator": "SeparatorWrap",
    "SeparatorWrapComma": "SeparatorWrap",
    "SeparatorWrapDot": "SeparatorWrap",
    "SeparatorWrapEllipsis": "SeparatorWrap",
    "SeparatorWrapMethodRef": "SeparatorWrap",
    "singleLineCommentStartWithSpace": "MatchXpath",
}
_CLASS = re.compile(r"(?:[a-z_]\w*\.)+([A-Z]\w*?)(?:Check)?")


@lru_cache(maxsize=4096)
def rule_and_module_id(source: str) -> tuple[str, str | None]:
    """From a check's class, `class#id`, a bare id or a bare name."""
    name, _, module_id = source.partition("#")
    if check := _CLASS.fullmatch(name):
        return check[1], module_id or None
    if source in _GOOGLE_IDS:
        return _GOOGLE_IDS[source], source
    return source, None


def read_xml(document: XmlDocument) -> list[Report]:
    if document.root != "checkstyle":
        return []
    findings, failures, listed = [], [], []
    for element in document.elements(with_text={"exception"}):
        if element.name == "error":
            error, path = element.fields, fields.text(element.parent_fields, "name")
            rule, module_id = rule_and_module_id(error.get("source") or UNNAMED_RULE)
            message = fields.text(error, "message")
            if rule in FAILURE_SOURCES:
                failures.append(failure(path, message))
                continue
            findings.append(
                Finding(
                    path,
                    rule,
                    fields.position(error, "line"),
                    fields.position(error, "column"),
                    message=message,
                    severity=fields.lower(error.get("severity")),
                    module_id=module_id,
                )
            )
        elif element.name == "exception":
            failures.append(failure(fields.text(element.parent_fields, "name"), element.text))
        elif element.name == "file":
            listed.append(fields.required(element.fields, "name"))
    unnamed = any(finding.rule == UNNAMED_RULE for finding in findings)
    return [
        Report(
            tool="checkstyle",
            format="xml",
            version=fields.tool_version(fields.text(document.root_fields, "version")),
            records=len(findings),
            findings=findings,
            failures=failures,
            listed_paths=list(dict.fromkeys(listed)),
            shows_failures=True,
            column_unit="tab8",
            unusable="it has findings without a `source`, so their rules are unknown" if unnamed else None,
        )
    ]


def failure(path: str | None, trace: str | None) -> Failure:
    """Without a line: the one that Checkstyle gives is always the first."""
    return Failure(path, (trace or "exception").partition("\n")[0].strip())
