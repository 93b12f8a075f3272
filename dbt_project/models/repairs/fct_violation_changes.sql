{{ config(materialized='batched_table') }}

with findings as not materialized (select * from {{ batch_of(ref('int_repair_findings')) }}),

violations as not materialized (select * from {{ batch_of(ref('fct_violations')) }}),

before_findings as not materialized (select * from findings where not is_after),

after_findings as not materialized (select * from findings where is_after),

fates as (
    select after_solution_id, before_file, after_file, unnest(fates, recursive := true)  -- noqa: AL03
    from {{ batch_of(ref('int_alignments')) }}
),

followed as (
    select
        coalesce(olds.subject, news.subject) as subject,
        coalesce(olds.before_solution_id, news.before_solution_id) as before_solution_id,
        coalesce(olds.tool, news.tool) as tool,
        fates.after_solution_id,
        fates.before_file,
        fates.after_file,
        olds.violation_id as before_violation_id,
        news.violation_id as after_violation_id,
        fates.evidence,
        if(fates.how_fixed = 'emptied', 'deleted', fates.how_fixed) as how_fixed,
        -- A patch may empty a file on purpose, as it may delete one.
        case when fates.how_fixed = 'emptied' and olds.is_patch is not true then 'the repair emptied the file' end
            as unknown_reason,
        near.violation_id as near_fixed_violation_id
    from fates
    left join before_findings as olds
        on fates.after_solution_id = olds.after_solution_id and fates.before_index = olds.finding_index
    left join after_findings as news
        on fates.after_solution_id = news.after_solution_id and fates.after_index = news.finding_index
    left join before_findings as near
        on fates.after_solution_id = near.after_solution_id and fates.near_fixed_index = near.finding_index
),

-- A file may have been renamed, and be unreadable under its other name.
checked as (
    select followed.* replace (coalesce(old_gaps.reason, new_gaps.reason, followed.unknown_reason) as unknown_reason)
    from followed
    {% for side in ['old', 'new'] %}
        left join {{ ref('int_repair_gaps') }} as {{ side }}_gaps
            on
                followed.after_solution_id = {{ side }}_gaps.after_solution_id
                and followed.tool = {{ side }}_gaps.tool
                and followed.{{ 'before' if side == 'old' else 'after' }}_file = {{ side }}_gaps.file
    {% endfor %}
),

changes as (
    select * from checked
    union all by name
    select
        subject,
        before_solution_id,
        after_solution_id,
        case when not is_after then violation_id end as before_violation_id,
        case when is_after then violation_id end as after_violation_id,
        unknown_reason
    from findings
    where unknown_reason is not null
)

select
    changes.subject,
    coalesce(news.task_id, olds.task_id) as task_id,
    coalesce(news.sample, olds.sample) as sample,
    coalesce(olds.file, news.file) as file,
    coalesce(news.tool, olds.tool) as tool,
    coalesce(news.rule, olds.rule) as rule,
    case
        when changes.unknown_reason is not null then 'unknown'
        when changes.after_violation_id is null then 'fixed'
        when changes.before_violation_id is null then 'introduced'
        else 'persisting'
    end as change,
    olds.start_line as before_line,
    olds.start_column as before_column,
    news.start_line as after_line,
    news.start_column as after_column,
    coalesce(olds.file, changes.before_file) as before_file,
    coalesce(news.file, changes.after_file) as after_file,
    changes.before_violation_id,
    changes.after_violation_id,
    changes.before_solution_id,
    changes.after_solution_id,
    coalesce(news.message, olds.message) as message,
    coalesce(news.severity, olds.severity) as severity,
    coalesce(news.issue_type, olds.issue_type) as issue_type,
    case when changes.unknown_reason is null then changes.evidence end as evidence,
    case when changes.unknown_reason is null then changes.how_fixed end as how_fixed,
    changes.unknown_reason,
    case when changes.unknown_reason is null then changes.near_fixed_violation_id end as near_fixed_violation_id,
    coalesce(files.role, 'source') as role
from changes
left join violations as olds on changes.before_violation_id = olds.violation_id
left join violations as news on changes.after_violation_id = news.violation_id
left join {{ batch_of(ref('int_repair_files')) }} as files
    on
        changes.subject = files.subject
        and coalesce(news.task_id, olds.task_id) = files.task_id
        and coalesce(news.sample, olds.sample) = files.sample
        and coalesce(news.file, olds.file) = files.file
