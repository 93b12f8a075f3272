"""SonarQube's issues: pages of the web API, bare arrays, the old preview report and CSV exports."""

import re
from collections.abc import Sequence

from lintlake.ingest.reports import fields
from lintlake.ingest.reports.fields import DamageError, Fields
from lintlake.ingest.reports.json_document import JsonDocument
from lintlake.ingest.reports.records import Failure, Finding, Paging, Report
from lintlake.ingest.reports.rows import position_at, required_at, whole_rows
from lintlake.study.analysers.sonarqube import PARSE_FAILURE, SONARQUBE, sonar_rule
from lintlake.study.source import Source
from lintlake.study.tables import Table, cell_at, find_tables, name_key

_SERVER_LIMIT = 10_000
_EXPORT_MEND = "Export them from api/issues/search, with a query that finds fewer than 10,000."
_TYPES = {
    "bug": "bug",
    "reliability": "bug",
    "vulnerability": "vulnerability",
    "security": "vulnerability",
    "codesmell": "smell",
    "maintainability": "smell",
}
_RULE_COLUMNS = ("rule key", "rule id", "rule")
_PATH_COLUMNS = ("path", "file path", "component", "file", "file name")
_OWN_COLUMNS = {"component", "effort", "debt", "resolution", "issuestatus"}
_SONAR_KEY = re.compile(r"(?:squid:\w+|(?:[a-z]+:)?S\d{3,5})")


def read_json(document: JsonDocument) -> list[Report]:
    if issues := document.with_keys("rule", "component"):
        return [_report("json", _once([_finding(issue, {}) for issue in issues]))]
    is_page = any("issues" in page for page in document.objects[:1])
    for page in document.objects if is_page else document.with_keys("errors"):
        if "issues" not in page and (errors := [e for e in fields.children(page, "errors") if "msg" in e]):
            raise DamageError(
                f"SonarQube sent an error, not issues: {fields.text(errors[0], 'msg')}", _EXPORT_MEND
            )
    if not is_page or not _is_sonar_page(document.objects[0]):
        return []
    # Pages with different totals answer different queries, and each must be complete by itself.
    queries: dict[int | None, list[Fields]] = {}
    for page in document.objects:
        queries.setdefault(fields.integer(fields.child(page, "paging") or page, "total"), []).append(page)
    return [_query_report(total, pages) for total, pages in queries.items()]


def read_csv(source: Source) -> list[Report]:
    def is_header(cells: list[str]) -> bool:
        keys = {name_key(cell) for cell in cells}
        is_pmd = bool(keys & {"ruleset", "problem", "priority"}) and not keys & _OWN_COLUMNS
        return not is_pmd and all(
            keys & set(map(name_key, names)) for names in (_RULE_COLUMNS, _PATH_COLUMNS)
        )

    return [_csv_report(table) for table in find_tables(source, is_header) if _is_sonar_table(table)]


def _is_sonar_page(page: Fields) -> bool:
    issues = fields.required_children(page, "issues")
    if issues and "primaryLocation" in issues[0]:
        raise DamageError("it holds issues to import into SonarQube, not SonarQube's own", _EXPORT_MEND)
    return "rule" in issues[0] if issues else bool(page.keys() & {"paging", "components", "ps"})


def _is_sonar_table(table: Table) -> bool:
    """Exports share no header, so one that any linter could have must show a SonarQube rule key."""
    rule = table.find(*_RULE_COLUMNS)
    has_own_column = bool(_OWN_COLUMNS & set(map(name_key, table.header)))
    keys = [cell_at(cells, rule) for _, cells in table.rows]
    return any(map(_SONAR_KEY.fullmatch, keys)) or (has_own_column and all(":" in key for key in keys))


def _query_report(total: int | None, pages: list[Fields]) -> Report:
    entries: list[Finding] = []
    for page in pages:
        paths = {fields.text(c, "key"): fields.text(c, "path") for c in fields.children(page, "components")}
        entries.extend(_finding(issue, paths) for issue in fields.required_children(page, "issues"))
    first = pages[0]
    if total is None:
        return _report("json", _once(entries), version=fields.tool_version(fields.text(first, "version")))
    number = fields.integer(fields.child(first, "paging"), "pageIndex") or fields.integer(first, "p")
    return _report("json", _once(entries), Paging(total, number if len(pages) == 1 else None))


def _once(entries: list[Finding]) -> list[Finding]:
    """Pages that overlap repeat an issue under its key. Issues without a key are all kept."""
    return list({entry.key or number: entry for number, entry in enumerate(entries)}.values())


def _finding(issue: Fields, paths: dict[str | None, str | None]) -> Finding:
    component, project = fields.required(issue, "component"), fields.text(issue, "project")
    state = _state(*(fields.text(issue, name) for name in ("status", "resolution", "issueStatus")))
    line = fields.position(issue, "line")
    # A closed issue loses its line but can keep a range in code that has gone.
    span = {} if state == "closed" and line is None else fields.child(issue, "textRange") or issue
    impact = next(iter(fields.children(issue, "impacts")), {})
    return Finding(
        paths.get(component) or (None if component == project else _path(component)),
        sonar_rule(fields.required(issue, "rule")),
        fields.position(span, "startLine") or line,
        fields.position(span, "startOffset", first=0),
        fields.position(span, "endLine"),
        fields.position(span, "endOffset", first=0),
        message=fields.text(issue, "message"),
        severity=fields.lower(fields.text(issue, "severity") or fields.text(impact, "severity")),
        issue_type=_TYPES.get(
            name_key(fields.text(issue, "type") or fields.text(impact, "softwareQuality") or "")
        ),
        state=state,
        project=project,
        key=fields.text(issue, "key"),
    )


def _csv_report(table: Table) -> Report:
    rule, path = (
        next(at for at in map(table.find, names) if at is not None)
        for names in (_RULE_COLUMNS, _PATH_COLUMNS)
    )
    line = table.find("line", "start line", "line number", "textRange.startLine")
    start, end_line, end = (
        table.find(name, f"textRange.{name}") for name in ("startOffset", "endLine", "endOffset")
    )
    states = [table.find(name) for name in ("status", "resolution", "issue status")]
    message, severity, kind, project = map(table.find, ("message", "severity", "type", "project"))
    key = table.find("issue key", "key")
    entries = []
    for row in whole_rows(table):
        cells = row[1]
        entries.append(
            Finding(
                _path(cells[path]) or None,
                sonar_rule(required_at(table, row, rule)),
                position_at(table, row, line),
                position_at(table, row, start, first=0),
                position_at(table, row, end_line),
                position_at(table, row, end, first=0),
                message=cell_at(cells, message) or None,
                severity=fields.lower(cell_at(cells, severity)),
                issue_type=_TYPES.get(name_key(cell_at(cells, kind))),
                state=_state(*(cell_at(cells, at) for at in states)),
                project=cell_at(cells, project) or None,
                key=cell_at(cells, key) or None,
            )
        )
    # A `key` that different issues share is not an issue's key.
    if any(entry.key for entry in entries) and len({entry.key for entry in entries}) < len(set(entries)):
        entries = [entry._replace(key=None) for entry in entries]
    return _report("csv", _once(entries))


def _path(component: str) -> str:
    """A component is `project:path`, and the project's key may itself hold colons."""
    if re.match(r"[A-Za-z]:[\\/]", component):
        return component
    component = re.split(r":(?:BRANCH|PULL_REQUEST):", component)[0]
    first_folder, slash, rest = component.partition("/")
    return first_folder.rpartition(":")[2] + slash + rest


def _state(*verdicts: str | None) -> str:
    words = {name_key(verdict) for verdict in verdicts if verdict}
    if words & {"closed", "fixed", "removed"}:
        return "closed"
    if words & {"falsepositive", "wontfix", "accepted"}:
        return "suppressed"
    return "closed" if "resolved" in words else "open"


def _report(
    form: str, entries: Sequence[Finding], paging: Paging | None = None, version: str | None = None
) -> Report:
    findings, failures = [], []
    for entry in entries:
        if entry.rule == PARSE_FAILURE and entry.state != "closed":
            failures.append(Failure(entry.path, entry.message or "parse error", entry.start_line))
            # No finding, but its key is part of the server's total.
            entry = entry._replace(state="closed")
        findings.append(entry)
    capped = (paging.total if paging else len(entries)) == _SERVER_LIMIT
    return Report(
        tool="sonarqube",
        format=form,
        version=version,
        records=len(findings) - len(failures),
        findings=findings,
        failures=failures,
        column_unit=SONARQUBE.column_unit,
        paging=paging,
        unusable="its total is exactly 10,000, where the server stops counting; export in parts"
        if capped
        else None,
    )
