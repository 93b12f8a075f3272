"""Draws findings for people to check. The same study and seed always give the same sample."""

from collections.abc import Callable
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.analysis.excerpts import paired_excerpts
from lintlake.analysis.statistics.labelling import allocate
from lintlake.study.errors import LintlakeError, suggestion

COLUMNS = (
    *("item", "label", "note", "change", "tool", "rule", "message", "before_code", "after_code"),
    *("subject", "task_id", "sample", "file", "before_line", "before_column", "after_line", "after_column"),
    *("method", "n_of_rule"),
)
_TABLES = {
    "lintlake": "fct_violation_changes",
    # It has a row for each side of a persisting finding, and one is enough.
    "paper": """(
        select subject, task_id, sample, file, tool, rule, change,
            if(side = 'before', start_line, null) as before_line,
            if(side = 'after', start_line, null) as after_line,
            if(side = 'before', start_column, null) as before_column,
            if(side = 'after', start_column, null) as after_column,
            if(side = 'before', violation_id, null) as before_violation_id,
            if(side = 'after', violation_id, null) as after_violation_id
        from paper_violation_changes where side = 'after' or change = 'fixed')""",
}

# An item's id depends on the finding alone, so labels outlive a rebuild. Its letter keeps it text.
_POPULATION = """
    with claims as (
        select changes.*, pairs.before_solution_id as old_id, pairs.after_solution_id as new_id,
            to_json((subject, task_id, sample, file, tool, rule, change, $method,
                before_line, before_column, after_line, after_column))::varchar as identity
        from {table} as changes
        join intermediate.int_repair_pairs as pairs using (subject, task_id, sample)
        join dim_rules as rules using (tool, rule)
        where subject = $subject and change = $change and not rules.is_excluded
    )
    select *, count(*) over (partition by tool, rule) as n_of_rule,
        'v' || md5(identity || row_number() over (
            partition by identity order by before_violation_id, after_violation_id))[:12] as item
    from claims
"""
_SAMPLE = """
    with drawn as (
        select population.*
        from ({population}) as population
        join (select unnest($tools) as tool, unnest($rules) as rule, unnest($shares) as share)
            using (tool, rule)
        qualify row_number() over (partition by tool, rule order by md5($seed || item)) <= share
    )
    select item, change, drawn.tool, drawn.rule, findings.message, old.code, new.code, drawn.subject,
        drawn.task_id, drawn.sample, drawn.file, before_line, before_column, after_line, after_column,
        n_of_rule
    from drawn
    left join fct_violations as findings
        on coalesce(after_violation_id, before_violation_id) = findings.violation_id
    left join fct_code_changes as files
        on (drawn.subject, drawn.task_id, drawn.sample) = (files.subject, files.task_id, files.sample)
        and findings.file = if(after_violation_id is null, files.before_file, files.after_file)
    left join raw.solution_files as old on old_id = old.solution_id and files.before_file = old.file
    left join raw.solution_files as new on new_id = new.solution_id and files.after_file = new.file
    order by md5(item || $seed)
"""


class Sample(NamedTuple):
    rows: list[tuple[Any, ...]]
    population: int
    n_rules: int


def chosen_repair(connection: DuckDBPyConnection, subject: str | None) -> str:
    query = "select subject from dim_subjects where repairs is not null and not is_excluded order by 1"
    repairs: list[str] = [name for (name,) in connection.execute(query).fetchall()]
    if not repairs:
        raise LintlakeError('The study has no repair. Give a subject `repairs = "NAME"` in study.toml.')
    if subject is None and len(repairs) > 1:
        raise LintlakeError(
            f"The study has several repairs. Add --subject with one of: {', '.join(repairs)}."
        )
    if subject is not None and subject not in repairs:
        raise LintlakeError(f"There is no repair '{subject}'. {suggestion(subject, repairs)}")
    return subject or repairs[0]


def draw_sample(
    connection: DuckDBPyConnection,
    subject: str,
    change: str,
    method: str,
    size_for: Callable[[int], int],
    seed: int | None,
) -> Sample:
    """Stratified by rule, in shuffled order. `size_for` gets the size of the population."""
    population = _POPULATION.format(table=_TABLES[method])
    claim = {"subject": subject, "change": change, "method": method}
    strata = connection.execute(
        f"select tool, rule, count(*) from ({population}) group by all order by all", claim
    ).fetchall()
    if not strata:
        raise LintlakeError(f"No finding of {subject} is {change}, so there is nothing to label.")
    if seed is None:
        [(seed,)] = connection.execute(
            "select value from raw.settings where key = 'statistics.seed'"
        ).fetchall()
    tools, rules, sizes = map(list, zip(*strata, strict=True))
    shares = allocate(sizes, size_for(sum(sizes)))
    drawn = connection.execute(
        _SAMPLE.format(population=population),
        claim | {"tools": tools, "rules": rules, "shares": shares, "seed": str(seed)},
    ).fetchall()
    return Sample([_with_excerpts(row, method) for row in drawn], sum(sizes), len(strata))


def _with_excerpts(row: tuple[Any, ...], method: str) -> tuple[Any, ...]:
    item, change, tool, rule, message, before, after, *place, n_of_rule = row
    before_line, _, after_line, _ = place[-4:]
    excerpts = paired_excerpts(before, before_line, after, after_line)
    return (item, None, None, change, tool, rule, message, *excerpts, *place, method, n_of_rule)
