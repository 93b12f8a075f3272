{{ config(materialized='batched_table') }}

with comparisons as (select * from {{ ref('int_comparisons') }}),

tasks as (select * from {{ batch_of(ref('int_scenario_tasks')) }}),

-- Correctness is the subject's own: the other side brings all its samples of the same tasks.
sides as (
    select
        tasks.group_id,
        tasks.task_id,
        tasks.has_loc,
        comparisons.basis_id,
        unnest([false, true]) as is_against,
        unnest([comparisons.subject, comparisons.against]) as subject,
        unnest([tasks.slice, case when comparisons.subject = comparisons.against then tasks.slice else 'all' end])
            as slice
    from tasks
    inner join comparisons on tasks.comparison_id = comparisons.comparison_id
    where tasks.is_paired
)

select
    sides.group_id,
    sides.is_against,
    task_values.smell_id,
    {{ fixed_point_sum('task_values.value') }} as total,
    {{ fixed_point_sum('case when sides.has_loc then task_values.value end') }} as total_with_loc
from sides
inner join {{ batch_of(ref('int_task_values')) }} as task_values using (basis_id, subject, task_id, slice)
group by sides.group_id, sides.is_against, task_values.smell_id
