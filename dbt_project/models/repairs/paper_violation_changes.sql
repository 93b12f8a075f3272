{{ config(materialized='batched_table') }}

with findings as not materialized (select * from {{ batch_of(ref('int_repair_findings')) }}),

old_lines as (
    select after_solution_id, fate.after_index
    from (select after_solution_id, unnest(fates) as fate from {{ batch_of(ref('int_alignments')) }})
    where fate.has_old_lines
),

placed as (
    select
        findings.subject,
        findings.after_solution_id,
        findings.is_after,
        findings.finding_index,
        findings.unknown_reason,
        violations.task_id,
        violations.sample,
        violations.file,
        violations.tool,
        violations.rule,
        violations.violation_id,
        violations.start_line,
        violations.start_column,
        coalesce(violations.end_line, violations.start_line) as last_line,
        -- The paper asks whether such a row exists on the other side, not how many do.
        count(*) filter (where findings.is_after) over same_row > 0 as is_in_after,
        count(*) filter (where not findings.is_after) over same_row > 0 as is_in_before
    from findings
    inner join {{ batch_of(ref('fct_violations')) }} as violations on findings.violation_id = violations.violation_id
    window same_row as (
        partition by
            findings.after_solution_id, violations.file, violations.tool, violations.rule, violations.start_line,
            coalesce(violations.end_line, violations.start_line)
    )
)

select
    placed.subject,
    placed.task_id,
    placed.sample,
    placed.file,
    placed.tool,
    placed.rule,
    case when placed.is_after then 'after' else 'before' end as side,
    placed.violation_id,
    placed.start_line,
    placed.start_column,
    placed.last_line as end_line,
    case
        when placed.unknown_reason is not null then 'unknown'
        when placed.is_in_before and placed.is_in_after then 'persisting'
        when not placed.is_after then 'fixed'
        when old_lines.after_index is not null then 'persisting'
        else 'introduced'
    end as change,
    case
        when placed.unknown_reason is not null then placed.unknown_reason
        when placed.is_in_before and placed.is_in_after then 'same file, rule and lines'
        when old_lines.after_index is not null then 'its lines stand in the original'
        else 'no counterpart'
    end as evidence
from placed
left join old_lines
    on
        placed.after_solution_id = old_lines.after_solution_id
        and case when placed.is_after then placed.finding_index end = old_lines.after_index
