"""Findings that a linter wrote as JUnit XML. They are no tests, and give no verdict."""

import re
from collections.abc import Sequence

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError
from lintlake.ingest.reports.records import Finding, Report, findings_and_failures
from lintlake.ingest.reports.xml_stream import Element
from lintlake.study.analysers.descriptor import UNNAMED_RULE
from lintlake.study.analysers.registry import DESCRIPTORS, describe

Case = tuple[Element, list[Element]]  # a `testcase`, and the elements in it

_OTHER_LINTERS = ("black", "flake-8", "golangci-lint", "isort", "mypy", "pyright", "rubocop", "shellcheck")
_KNOWN_PARTS = {"failure", "error", "system-out", "system-err", "properties"}
_FIRST_WORD = re.compile(r"(?:org\.)?([a-z0-9-]+)(?:[ .:].*)?")
_PLACE = re.compile(r".+\.\w+:\d+:\d+")
_POSITION = re.compile(r"line (?P<line>\d+), col (?P<column>\d+), (?:(?P<level>Error|Warning) - )?")


def linter_named(name: str | None) -> str | None:
    """The linter in a name such as `org.ruff`, `flake8.main_py` or `Cppcheck errors`."""
    word = _FIRST_WORD.fullmatch((name or "").lower())
    linters = [*(tool.name for tool in DESCRIPTORS if tool.kind == "findings"), *_OTHER_LINTERS]
    return word[1] if word and word[1] in linters else None


def read_cases(suites: Sequence[Element], cases: Sequence[Case]) -> Report | None:
    """None where they are tests."""
    names = (linter_named(suite.fields.get(key)) for suite in suites for key in ("package", "name"))
    tool = describe(next(filter(None, names), ""))
    if not tool.name and not any(_PLACE.fullmatch(case.fields.get("classname", "")) for case, _ in cases):
        return None
    if not tool.rule_prefixes:
        raise DamageError(
            f"it holds the findings of {tool.name or 'a linter'} as JUnit XML, which are no tests",
            "Save them in a format that docs/formats.md lists, such as SARIF.",
        )
    if unknown := {part.name for _, parts in cases for part in parts} - _KNOWN_PARTS:
        raise DamageError(f"a <{min(unknown)}> stands where {tool.name} writes a finding, but is not known")
    entries = [
        _finding(case, verdict, tool.rule_of(case.fields.get("name") or UNNAMED_RULE)[0])
        for case, parts in cases
        for verdict in parts
        if verdict.name in ("failure", "error")
    ]
    entries = [entry for entry in entries if not tool.is_harmless(entry.rule, entry.message)]
    findings, failures = findings_and_failures(entries, tool.is_failure)
    listed = [fields.required(case.parent_fields, "name") for case, _ in cases]
    return Report(
        tool=tool.name,
        format="junit",
        records=len(findings),
        findings=findings,
        failures=failures,
        listed_paths=list(dict.fromkeys(listed)) if tool.lists_clean_files else None,
        shows_failures=True,
        column_unit=tool.column_unit,
    )


def _finding(case: Element, verdict: Element, rule: str) -> Finding:
    stated = found.groupdict() if (found := _POSITION.match(verdict.text)) else {}
    return Finding(
        fields.required(case.parent_fields, "name"),
        rule,
        fields.position(stated, "line"),
        fields.position(stated, "column"),
        message=fields.text(verdict.fields, "message"),
        severity=fields.lower(stated.get("level")),
    )
