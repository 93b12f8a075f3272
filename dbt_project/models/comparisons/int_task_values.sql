{{ config(materialized='batched_table') }}

with usable as (select * from {{ batch_of(ref('int_usable_solutions')) }}),

solution_counts as (select * from {{ ref('int_solution_counts') }}),

task_values as (
    select
        usable.basis_id,
        usable.subject,
        usable.task_id,
        usable.task_number,
        usable.slice,
        solution_counts.smell_id,
        sum(solution_counts.n_violations) / max(usable.n_samples) as value
    from usable
    inner join solution_counts
        on usable.basis_id = solution_counts.basis_id and usable.solution_id = solution_counts.solution_id
    group by all
),

models as (
    select basis_id, subject, count(*) over () as n_models
    from {{ ref('int_comparisons') }}
    where kind = 'common' and subject is distinct from against and subject != {{ average_subject() }}
)

select * from task_values
union all
-- Meaningful only on the tasks that every model has, which are the ones that it is read on.
select
    task_values.basis_id,
    {{ average_subject() }} as subject,
    task_values.task_id,
    task_values.task_number,
    task_values.slice,
    task_values.smell_id,
    {{ exact_sum('task_values.value') }} / max(models.n_models) as value
from task_values
inner join models on task_values.basis_id = models.basis_id and task_values.subject = models.subject
where task_values.slice = 'all'
group by all
