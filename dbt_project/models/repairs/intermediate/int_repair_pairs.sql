with repairs as (select * from {{ ref('dim_subjects') }} where repairs is not null and not is_excluded),

solutions as (select * from {{ ref('fct_solutions') }}),

sides as (
    select
        repairs.subject,
        repairs.repairs,
        solutions.task_id,
        solutions.sample,
        solutions.solution_id,
        solutions.subject = repairs.subject as is_after
    from repairs
    inner join solutions on solutions.subject in (repairs.subject, repairs.repairs)
    where coalesce(solutions.left_out_reason, 'subject left out') = 'subject left out'
)

select
    subject,
    repairs,
    task_id,
    sample,
    max(solution_id) filter (where not is_after) as before_solution_id,
    max(solution_id) filter (where is_after) as after_solution_id
from sides
group by subject, repairs, task_id, sample
