"""Reads a repair's files and the fates of their findings, for `lintlake diff`."""

from typing import NamedTuple

from duckdb import DuckDBPyConnection

from lintlake.study.errors import LintlakeError, suggestion
from lintlake.warehouse.querying import mart_names


class Selection(NamedTuple):
    subject: str
    task_id: str | None
    sample: int | None
    rules: list[str]  # rules or tools, in lower case; none for all


class FilePair(NamedTuple):
    task_id: str
    sample: int
    before_solution_id: int | None
    after_solution_id: int | None
    before_file: str | None
    after_file: str | None
    status: str | None


class Patch(NamedTuple):
    task_id: str
    sample: int
    status: str
    outcome: str
    git_apply_error: str | None
    roles: dict[str, str]  # by changed file


class Change(NamedTuple):
    change: str
    tool: str
    rule: str
    message: str | None
    is_before: bool  # whether it stands in this pair's file before the repair
    is_after: bool
    before_file: str | None
    before_line: int | None
    after_file: str | None
    after_line: int | None
    evidence: str | None
    how_fixed: str | None
    unknown_reason: str | None


class RepairedFile(NamedTuple):
    pair: FilePair
    before: str | None
    after: str | None
    changes: list[Change]


_CHOSEN = "subject = $subject and coalesce(task_id = $task_id, true) and coalesce(sample = $sample, true)"
_OF_RULES = "(len($rules) = 0 or list_has_any($rules, [lower(rule), tool, lower(tool || ':' || rule)]))"

# Where one side has no solution or no source, the other side's files and findings still have a place.
_PAIRS = f"""
    with code as (select * from fct_code_changes where {_CHOSEN}),
    changes as (select * from fct_violation_changes where {_CHOSEN} and {_OF_RULES}),
    named as (
        select task_id, sample, before_file, after_file, status
        from code where coalesce(before_file, after_file) is not null
    ),
    sides as (
        select task_id, sample, before_file as file, false as is_after, change
        from changes where before_violation_id is not null
        union
        select task_id, sample, after_file, true, change from changes where after_violation_id is not null
        union
        select task_id, sample, file, solution_id is not distinct from after_solution_id, 'persisting'
        from code join raw.solution_files on solution_id = coalesce(before_solution_id, after_solution_id)
        where before_solution_id is null or after_solution_id is null
    ),
    placed as (
        select
            sides.task_id, sides.sample, sides.change, named.status,
            case when named.task_id is null then sides.file else named.before_file end as before_file,
            case when named.task_id is null then sides.file else named.after_file end as after_file
        from sides left join named on sides.task_id = named.task_id and sides.sample = named.sample
            and sides.file = case when sides.is_after then named.after_file else named.before_file end
        union all by name
        select *, null as change from named
    ),
    solutions as (select distinct task_id, sample, before_solution_id, after_solution_id from code)
    select task_id, sample, before_solution_id, after_solution_id, before_file, after_file, status
    from placed join solutions using (task_id, sample)
    group by task_id, sample, before_solution_id, after_solution_id, before_file, after_file, status
    having $task_id is not null
        or bool_or(change != 'persisting') or (len($rules) = 0 and status != 'unchanged')
    order by task_id, sample, coalesce(before_file, after_file), after_file"""

_CHANGES = f"""
    select
        change, tool, rule, message,
        before_violation_id is not null and before_file is not distinct from $before_file as is_before,
        after_violation_id is not null and after_file is not distinct from $after_file as is_after,
        before_file, before_line, after_file, after_line, evidence, how_fixed, unknown_reason
    from fct_violation_changes
    where {_CHOSEN} and {_OF_RULES} and (is_before or is_after)
    order by
        change != 'persisting', before_line, before_column, after_line, after_column, tool, rule, message"""


def patch_subjects(connection: DuckDBPyConnection) -> list[str]:
    """The gold patches come first. It goes by role, since the first release's marts lack `is_patch`."""
    query = """select subject from dim_subjects
               where repairs in (select subject from dim_subjects where role = 'base') and not is_excluded
               order by role != 'baseline', subject"""
    return [subject for (subject,) in connection.execute(query).fetchall()]


def chosen_patches(connection: DuckDBPyConnection, selection: Selection) -> dict[tuple[str, int], Patch]:
    """By task and sample. There are none for any other kind of repair."""
    if selection.subject not in patch_subjects(connection):
        return {}
    chosen = {"subject": selection.subject, "task_id": selection.task_id, "sample": selection.sample}
    query = f"""select task_id, sample, status, outcome, git_apply_error from fct_patches
                where {_CHOSEN} order by task_id, sample"""
    patches = {
        (task_id, sample): Patch(task_id, sample, status, outcome, error, {})
        for task_id, sample, status, outcome, error in connection.execute(query, chosen).fetchall()
    }
    query = f"select task_id, sample, file, role from fct_patch_files where {_CHOSEN} order by file"
    for task_id, sample, file, role in connection.execute(query, chosen).fetchall():
        patches[task_id, sample].roles[file] = role
    return patches


def role_of(pair: FilePair, patches: dict[tuple[str, int], Patch]) -> str | None:
    patch = patches.get((pair.task_id, pair.sample))
    return patch.roles.get(pair.after_file or pair.before_file or "") if patch else None


def parent_of(connection: DuckDBPyConnection, subject: str) -> str:
    if "fct_violation_changes" not in mart_names(connection):
        raise LintlakeError("This study's marts are not built. Run `lintlake build`.")
    subjects = connection.execute(
        "select subject, repairs, is_excluded from dim_subjects order by 1"
    ).fetchall()
    repairs: dict[str, str] = {name: parent for name, parent, _ in subjects if parent is not None}
    if any(name == subject and is_excluded for name, _, is_excluded in subjects):
        raise LintlakeError(
            f"study.toml leaves out '{subject}', so it is not followed. Take it out of [exclude]."
        )
    if subject in repairs:
        return repairs[subject]
    if all(name != subject for name, _, _ in subjects):
        raise LintlakeError(f"There is no subject '{subject}'. {suggestion(subject, repairs)}".strip())
    others = f" The repairs are: {', '.join(repairs)}." if repairs else ""
    raise LintlakeError(
        f"'{subject}' is not a repair.{others} To make it one, give it `repairs = \"NAME\"` in study.toml."
    )


def file_pairs(connection: DuckDBPyConnection, selection: Selection) -> list[FilePair]:
    """A named task's files; without one, the files in which code or findings changed."""
    _check(connection, selection)
    return [FilePair(*row) for row in connection.execute(_PAIRS, selection._asdict()).fetchall()]


def repaired_file(connection: DuckDBPyConnection, selection: Selection, pair: FilePair) -> RepairedFile:
    def code(solution_id: int | None, file: str | None) -> str | None:
        query = "select code from raw.solution_files where solution_id = ? and file = ?"
        found = connection.execute(query, [solution_id, file]).fetchone()
        return found[0] if found else None

    chosen = selection._replace(task_id=pair.task_id, sample=pair.sample)._asdict()
    files = {"before_file": pair.before_file, "after_file": pair.after_file}
    changes = [Change(*row) for row in connection.execute(_CHANGES, chosen | files).fetchall()]
    return RepairedFile(
        pair,
        code(pair.before_solution_id, pair.before_file),
        code(pair.after_solution_id, pair.after_file),
        changes,
    )


def _check(connection: DuckDBPyConnection, selection: Selection) -> None:
    subject, task_id, sample, rules = selection
    query = "select task_id, list(distinct sample) from fct_code_changes where subject = ? group by task_id"
    samples: dict[str, list[int]] = dict(connection.execute(query, [subject]).fetchall())
    if task_id is not None and task_id not in samples:
        raise LintlakeError(f"'{subject}' has no task '{task_id}'. {suggestion(task_id, sorted(samples))}")
    known = sorted({one for task, some in samples.items() if task_id in (None, task) for one in some})
    if sample is not None and sample not in known:
        raise LintlakeError(f"There is no sample {sample}. The samples are: {', '.join(map(str, known))}.")
    query = "select distinct unnest([rule, tool, tool || ':' || rule]) from dim_rules"
    names = sorted(name for (name,) in connection.execute(query).fetchall())
    for unknown in sorted({*rules} - {name.lower() for name in names}):
        raise LintlakeError(f"No report has a rule or tool '{unknown}'. {suggestion(unknown, names)}")
