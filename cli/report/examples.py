"""Example code for rules and repairs: a few short pieces, however large the study."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import unified_diff
from itertools import groupby, islice

from duckdb import DuckDBPyConnection

from lintlake.analysis.excerpts import paired_excerpts
from lintlake.analysis.lexing import split_lines
from lintlake.cli.outline import Outline, literals
from lintlake.cli.printing import printable
from lintlake.cli.records import Record, records
from lintlake.cli.wording import clipped

_MOST_RULES = 80
_MOST_VERDICTS = 40
_DIFF_LINES = 60
_LINE_LENGTH = 200
_SHOWABLE = "select * from raw.solution_files where strlen(code) < 200000"

Listing = list[tuple[str, str]]  # each line's style and text


@dataclass
class Example:
    title: str
    message: str
    listings: dict[str, Listing]  # by heading


@dataclass
class Examples:
    title: str
    anchor: str
    keys: Sequence[tuple[str | None, ...]]  # the cells that link here
    pieces: list[Example] = field(default_factory=list)


_FINDINGS = f"""
    with files as ({_SHOWABLE}),
    rules as (
        select tool, rule, sum(n_violations) as n from fct_rule_counts
        semi join (select distinct solution_id from files) using (solution_id)
        anti join (select * from dim_rules where is_excluded) using (tool, rule)
        group by all
    ),
    repaired as (select tool, rule, true as is_repaired from fix_rates where n_fixed > 0 and is_target
                 union select tool, rule, true from new_violations where n_introduced > 0),
    chosen as (
        select tool, rule, n from rules left join repaired using (tool, rule)
        order by is_repaired nulls last, n desc, tool, rule limit {_MOST_RULES}
    ),
    picked as (
        select min(violation_id) as violation_id
        from fct_violations semi join chosen using (tool, rule) semi join files using (solution_id, file)
        where start_line is not null group by tool, rule, subject
    ),
    followed as (
        select unnest(min_by(changes, (task_id, sample, before_violation_id, after_violation_id)))
        from fct_violation_changes as changes semi join chosen using (tool, rule)
        where change in ('fixed', 'introduced') and coalesce(before_line, after_line) is not null
            and {{shown}}
        group by tool, rule, change
    ),
    pieces as (
        select tool, rule, subject, task_id, sample, file, message, 'found' as change,
            solution_id as before_solution_id, file as before_file, start_line as before_line
        from fct_violations semi join picked using (violation_id) join dim_subjects using (subject)
        where not is_excluded and role != 'base' and not list_contains([{{patches}}]::varchar[], subject)
        qualify row_number() over (partition by tool, rule order by role != 'model', subject) <= 2
        union all by name select * from followed
    )
    select pieces.*, canonical_rule, old.code as before_code, new.code as after_code
    from pieces join chosen using (tool, rule) left join dim_rules using (tool, rule)
    left join files as old on (old.solution_id, old.file) = (before_solution_id, before_file)
    left join files as new on (new.solution_id, new.file) = (after_solution_id, after_file)
    where if(change = 'introduced', new.code, old.code) is not null
    order by lower(rule), rule, tool, change = 'found', change, subject"""

_CHANGED_FILES = f"""
    with files as ({_SHOWABLE}),
    known as (select solution_id, file from files),
    changes as (
        select * from ({{judged}})
        where status != 'unchanged'
            and (before_file is null or (before_solution_id, before_file) in (select * from known))
            and (after_file is null or (after_solution_id, after_file) in (select * from known))
        qualify row_number() over (
            partition by subject, verdict
            order by {{best_first}}, task_id, sample, before_file, after_file) <= 2
    )
    select changes.*, old.code as before_code, new.code as after_code
    from changes
    left join files as old on (old.solution_id, old.file) = (before_solution_id, before_file)
    left join files as new on (new.solution_id, new.file) = (after_solution_id, after_file)
    qualify dense_rank() over (order by subject, verdict) <= {_MOST_VERDICTS}
    order by subject, verdict, task_id, sample, before_file, after_file"""

_REPAIRS = _CHANGED_FILES.format(
    judged="""from fct_code_changes join repair_verdicts using (subject, task_id, sample)
              where repairs not in (select subject from dim_subjects where role = 'base')""",
    best_first="status = 'reformatted', n_tokens_before",
)
_PATCHES = _CHANGED_FILES.format(
    judged="""select code.*, outcome as verdict, role, patched.n_introduced, is_broken,
                  patched.lines_added + patched.lines_deleted as n_lines
              from fct_code_changes as code
              join fct_patches using (subject, task_id, sample)
              join fct_patch_files as patched using (subject, task_id, sample)
              where patched.file = coalesce(code.after_file, code.before_file)""",
    best_first="not is_broken, role != 'source', n_introduced = 0, n_lines",
)


def _place(row: Record, file: str) -> str:
    sample = f", sample {row['sample']}" if row["sample"] else ""
    return clipped(f"{row['subject']}, task {row['task_id']}{sample}, {file}")


def _marked(excerpt: str) -> Listing:
    lines = re.findall(r"^(\d+)([:>])(.*)", excerpt, re.MULTILINE)
    return [
        ("hit" if mark == ">" else "", f"{number:>4}{mark}{printable(code)}") for number, mark, code in lines
    ]


def _finding(row: Record) -> Example:
    before, after = map(
        _marked, paired_excerpts(row["before_code"], row["before_line"], row["after_code"], row["after_line"])
    )
    place, message = _place(row, row["file"]), clipped(row["message"] or "")
    if row["change"] == "found":
        return Example(place, message, {"": before})
    how = f" ({row['how_fixed'].replace('_', ' ')})" if row["how_fixed"] else ""
    return Example(
        f"{row['change'].capitalize()}{how} by {place}", message, {"Before": before, "After": after}
    )


def rule_examples(connection: DuckDBPyConnection, outline: Outline) -> Iterator[Examples]:
    """Of a patch it shows only what changed, since the rest of its files' findings are older than it."""
    shown = "changes.role = 'source'" if outline.has_only_patches else "true"
    found = records(connection, _FINDINGS.format(patches=literals(outline.patches), shown=shown))
    grouped = groupby(found, lambda row: (row["tool"], row["rule"], row["canonical_rule"]))
    for n, ((tool, rule, canonical), rows) in enumerate(grouped, 1):
        keys = [("rule", tool, rule), *(("rule", None, name) for name in (canonical, rule, f"{tool}:{rule}"))]
        yield Examples(clipped(f"{rule} ({tool})"), f"rule-{n}", keys, list(map(_finding, rows)))


def _diff(row: Record) -> Example:
    old, new = (split_lines(row[side] or "") for side in ("before_code", "after_code"))
    lines = list(islice(unified_diff(old, new, lineterm=""), 2, None))
    styles = {"+": "added", "-": "removed", "@": "gap"}
    listing = [
        (styles.get(line[:1], ""), printable(line.expandtabs(4)[:_LINE_LENGTH]))
        for line in lines[:_DIFF_LINES]
    ]
    if len(lines) > _DIFF_LINES:
        listing.append(("gap", f"{len(lines) - _DIFF_LINES:,} more lines: see `lintlake diff`"))
    return Example(
        _place(row, row["before_file"] or row["after_file"]), f"The file was {row['status']}.", {"": listing}
    )


def _by_verdict(connection: DuckDBPyConnection, sql: str, kind: str, column: str) -> Iterator[Examples]:
    grouped = groupby(records(connection, sql), lambda row: (row["subject"], row["verdict"]))
    for n, ((subject, verdict), rows) in enumerate(grouped, 1):
        title = f"{clipped(subject)}: {verdict}"
        yield Examples(title, f"{kind}-{n}", [(column, subject, verdict)], list(map(_diff, rows)))


def repair_examples(connection: DuckDBPyConnection) -> Iterator[Examples]:
    return _by_verdict(connection, _REPAIRS, "repair", "verdict")


def patch_examples(connection: DuckDBPyConnection) -> Iterator[Examples]:
    return _by_verdict(connection, _PATCHES, "patch", "outcome")
