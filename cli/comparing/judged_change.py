"""What one patch introduced and fixed, read from a study that holds no other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from duckdb import DuckDBPyConnection


class ChangedFile(NamedTuple):
    file: str
    before_file: str | None
    status: str
    language: str | None
    lines_added: int
    lines_deleted: int
    is_broken: bool


class Finding(NamedTuple):
    """It is placed in the head, unless it was fixed."""

    change: Literal["introduced", "fixed", "persisting"]
    file: str
    line: int | None
    column: int | None
    tool: str
    rule: str
    message: str | None
    severity: str | None
    issue_type: str | None
    how_fixed: str | None
    is_layout: bool  # its rule is about layout, or its file was only reformatted

    @property
    def fails_gate(self) -> bool:
        return self.change == "introduced" and not self.is_layout


class Gap(NamedTuple):
    """Changed code whose findings are unknown. Without a tool, it is so for all of them."""

    file: str
    tool: str | None
    reason: str
    fails_gate: bool  # the change caused it


class Tool(NamedTuple):
    name: str
    version: str | None
    column_unit: str | None


@dataclass(frozen=True)
class JudgedChange:
    base: str
    head: str
    tools: list[Tool]
    files: list[ChangedFile]
    findings: list[Finding]
    gaps: list[Gap]

    def with_change(self, change: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.change == change]

    @property
    def fails_gate(self) -> bool:
        return any(one.fails_gate for one in self.findings) or any(gap.fails_gate for gap in self.gaps)


_FILES = """
    select file, before_file, status, language, lines_added, lines_deleted, is_broken
    from fct_patch_files order by file"""

_TOOLS = """
    select tool, max(version), max(column_unit) from dim_reports
    where kind = 'findings' group by tool order by tool"""

# The first column is the file's name in fct_patch_files.
_FINDINGS = """
    select
        coalesce(changes.after_file, changes.before_file),
        changes.change,
        if(changes.change = 'fixed', changes.before_file, changes.after_file) as place,
        if(changes.change = 'fixed', changes.before_line, changes.after_line) as line,
        if(changes.change = 'fixed', changes.before_column, changes.after_column) as at_column,
        changes.tool, changes.rule, changes.message, changes.severity,
        coalesce(changes.issue_type, rules.issue_type), changes.how_fixed,
        rules.is_layout or code.status is not distinct from 'reformatted'
    from fct_violation_changes as changes
    join intermediate.int_repair_rules as rules using (subject, tool, rule)
    left join fct_code_changes as code on changes.after_file = code.after_file
    where changes.change != 'unknown'
    order by place, line, at_column, changes.tool, changes.rule, changes.message, changes.change"""

# Without a file, the tool failed on the whole side.
_FAILURES = """
    with failed as (
        select solution_id, subject != 'base' as is_head, tool, coalesce(failure_message, reason) as reason,
            unnest(coalesce(failed_files, [null])) as file
        from fct_analyses where status = 'failed'
    )
    select is_head, tool, file, coalesce(arg_min(failures.message, failures.position), any_value(reason))
    from failed left join intermediate.int_failures as failures using (solution_id, tool, file)
    group by all"""

_UNKNOWN = """
    select coalesce(after_file, before_file), min(unknown_reason) from fct_violation_changes
    where change = 'unknown' group by all
    union all
    select file, coalesce(unknown_reason, 'it is a link, or was one') from fct_patch_files
    where n_introduced is null"""


def read_change(
    connection: DuckDBPyConnection,
    base: str,
    head: str,
    languages: Mapping[str, Sequence[str]],
    excluded: Sequence[str] = (),
) -> JudgedChange:
    """`languages` are those of each tool. Files that match a glob in `excluded` are left out."""
    files = [ChangedFile(*row) for row in connection.execute(_FILES).fetchall()]
    left_out = {one.file for one in files if any(_matches(one.file, glob) for glob in excluded)}
    files = [one for one in files if one.file not in left_out]
    tools = [Tool(*row) for row in connection.execute(_TOOLS).fetchall()]
    rows = connection.execute(_FINDINGS).fetchall()
    findings = [Finding(*fields) for file, *fields in rows if file not in left_out]
    return JudgedChange(base, head, tools, files, findings, list(_gaps(connection, files, tools, languages)))


def _matches(file: str, glob: str) -> bool:
    return fnmatchcase(file, glob) or fnmatchcase(file, f"{glob.rstrip('/')}/*")


def _gaps(
    connection: DuckDBPyConnection,
    files: list[ChangedFile],
    tools: list[Tool],
    languages: Mapping[str, Sequence[str]],
) -> Iterator[Gap]:
    failures = {tuple(key): reason for *key, reason in connection.execute(_FAILURES).fetchall()}
    unknown = dict(connection.execute(_UNKNOWN).fetchall())

    def failure(tool: str, file: str | None, *, is_head: bool) -> str | None:
        said = file and (failures.get((is_head, tool, file)) or failures.get((is_head, tool, None)))
        return said and said.strip().partition("\n")[0][:200]

    def gaps_in(one: ChangedFile) -> Iterator[Gap]:
        readers = [tool.name for tool in tools if one.language in languages[tool.name]]
        if one.is_broken:
            what = "it is new, and does not parse" if one.status == "added" else "it no longer parses"
            said = next(filter(None, (failure(tool, one.file, is_head=True) for tool in readers)), None)
            yield Gap(one.file, None, f"{what} ({said})" if said else what, fails_gate=True)
            return
        if not readers:
            yield Gap(one.file, None, f"no chosen analyser reads {one.language}", fails_gate=False)
        for tool in readers:
            before = failure(tool, one.before_file, is_head=False)
            if after := failure(tool, one.file, is_head=True):
                sides = "both revisions" if before else "the head"
                yield Gap(one.file, tool, f"{tool} fails on {sides} ({after})", fails_gate=not before)
            elif before:
                yield Gap(one.file, tool, f"{tool} fails on the base ({before})", fails_gate=False)

    for one in files:
        if one.language and one.status != "deleted":
            gaps = list(gaps_in(one))
            if not gaps and one.file in unknown:
                gaps.append(Gap(one.file, None, unknown[one.file], fails_gate=False))
            yield from gaps
