import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from lintlake.ingest.reports.records import Report


def inspect(
    file: Annotated[Path, typer.Argument(help="A report or a test result.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Say what a report file is, and what it holds.

    \b
    Example:
      lintlake inspect lintlake-demo/subjects/reference/reports/pmd.xml
    """
    from lintlake.cli.printing import printable
    from lintlake.ingest.reports.registry import read_report

    facts = _facts(read_report(file))
    if as_json:
        print(json.dumps(facts, ensure_ascii=False, indent=2))
        return
    for name, value in facts.items():
        if isinstance(value, dict):
            value = ", ".join(f"{key} ({count:,})" for key, count in value.items())
        if value not in (None, "", []):
            print(f"{name + ':':<14}{printable('; '.join(value) if isinstance(value, list) else str(value))}")


def _facts(reports: "list[Report]") -> dict[str, Any]:
    def distinct(values: list[str | None]) -> str | None:
        return ", ".join(dict.fromkeys(filter(None, values))) or None

    findings = [finding for report in reports for finding in report.findings]
    live = [finding for finding in findings if finding.state == "open"]
    records = sum(report.records for report in reports)
    warnings = [warning for report in reports for warning in (*report.warnings, report.unusable) if warning]
    # A report holds each of the server's keys once, those of parse errors too.
    warnings += [
        f"it holds {len(report.findings):,} of {report.paging.total:,} issues; "
        "the other pages must lie beside it"
        for report in reports
        if report.paging and len(report.findings) < report.paging.total
    ]
    if unread := list(dict.fromkeys(line for report in reports for line in report.unread_lines)):
        warnings.append(
            f"a line went unread ({unread[0][:200]}); if it names a solution's file, a build refuses it"
        )
    if any(report.format == "empty" for report in reports):
        warnings.append("it is empty, so its tool comes from study.toml or from reports of the same name")
    return {
        "tool": distinct([report.producer or report.tool for report in reports]),
        "counted_as": distinct([report.tool for report in reports if report.producer]),
        "version": distinct([report.version for report in reports]),
        "format": distinct([report.format for report in reports]),
        "kind": distinct([report.kind for report in reports]),
        "records": records,
        "failures": len({failure.path for report in reports for failure in report.failures}),
        "findings": len(live) if findings else None,
        "not_findings": dict(Counter(finding.state for finding in findings if finding.state != "open")),
        "top_rules": dict(Counter(finding.rule for finding in live).most_common(5)),
        "tests": dict(Counter(test.outcome for report in reports for test in report.tests)),
        "warnings": warnings,
    }
