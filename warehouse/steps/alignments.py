"""What each repair did to each file, and to the findings in it."""

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from lintlake.analysis.alignment.records import CodeChange
from lintlake.warehouse.steps.cache import refresh_cache
from lintlake.warehouse.steps.workers import follow_solution

_COLUMNS = f"""
    before_file varchar, after_file varchar, status varchar,
    {", ".join(f"{name} integer" for name in CodeChange._fields[1:])},
    fates struct(
        before_index integer, after_index integer, evidence varchar, how_fixed varchar,
        near_fixed_index integer, has_old_lines boolean
    )[]"""

_KEYS = """
    with pairs as (from {pairs} where before_solution_id is not null and after_solution_id is not null),
    olds as (
        select after_solution_id, sum(md5_number_lower(concat(code_hash, file))) as digest,
            sum(strlen(code)) as size
        from {files} join pairs on solution_id = before_solution_id
        where coalesce(list_contains(patched_files, file), true) group by after_solution_id
    ),
    news as (
        select after_solution_id, sum(md5_number_lower(concat(code_hash, file))) as digest,
            sum(strlen(code)) as size
        from {files} join pairs on solution_id = after_solution_id group by after_solution_id
    ),
    found as (
        select
            after_solution_id,
            count(*) as n_findings,
            sum(md5_number_lower(fields)) filter (where not is_after) as before_digest,
            sum(md5_number_lower(fields)) filter (where is_after) as after_digest
        from {findings} where unknown_reason is null group by after_solution_id
    )
    select
        md5(concat(olds.digest, ':', news.digest, ':', before_digest, ':', after_digest, is_patch)) as key,
        after_solution_id,
        before_solution_id,
        task_id,
        patched_files,
        is_patch,
        2 + coalesce(n_findings, 0) // 50
            + (coalesce(olds.size, 0) + coalesce(news.size, 0)) // 2000 as weight
    from pairs
    left join olds using (after_solution_id)
    left join news using (after_solution_id)
    left join found using (after_solution_id)"""

_LOAD = """
    with found as (
        select
            after_solution_id,
            string_agg(fields, ',' order by finding_index) filter (where not is_after) as before_findings,
            string_agg(fields, ',' order by finding_index) filter (where is_after) as after_findings
        from {findings} semi join batch using (after_solution_id)
        where unknown_reason is null group by after_solution_id
    ),
    olds as (
        select key, list([file, code]) as files
        from {files} join batch on solution_id = before_solution_id
        where coalesce(list_contains(patched_files, file), true) group by key
    ),
    news as (
        select key, list([file, code]) as files
        from {files} join batch on solution_id = after_solution_id group by key
    )
    select key, olds.files, before_findings, news.files, after_findings, is_patch
    from batch
    left join found using (after_solution_id)
    left join olds using (key)
    left join news using (key)"""


def alignments(
    session: DuckDBPyConnection, pairs: DuckDBPyRelation, findings: DuckDBPyRelation, files: DuckDBPyRelation
) -> DuckDBPyRelation:
    tables = {"pairs": pairs, "findings": findings, "files": files}
    sources = {name: f"({relation.sql_query()})" for name, relation in tables.items()}
    session.execute(f"create or replace temp table repair_keys as {_KEYS.format(**sources)}")
    cache = refresh_cache(
        session,
        "alignments",
        _COLUMNS,
        "select * from repair_keys",
        follow_solution,
        load=_LOAD.format(**sources),
        weight="weight",
    )
    return session.sql(
        f"""select task_id, after_solution_id, followed.* exclude (key)
            from {cache} as followed join repair_keys using (key)"""
    )
