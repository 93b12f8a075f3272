with tasks as (
    select
        subject,
        task_id,
        count(*) as n_solutions,
        count(is_correct) as n_judged,
        count(*) filter (where is_correct) as n_correct,
        sum(has_omission_error::int) as n_omission_errors,
        sum(has_commission_error::int) as n_commission_errors
    from {{ ref('fct_solutions') }}
    where left_out_reason is null
    group by all
)

select
    subject,
    count(*) filter (where n_judged > 0) as n_tasks,
    sum(n_correct)::bigint as n_correct,
    sum(n_judged - n_correct)::bigint as n_incorrect,
    sum(n_solutions - n_judged)::bigint as n_unknown,
    {{ exact_mean('tasks.n_correct / nullif(tasks.n_judged, 0)') }} as pass_rate,
    sum(n_omission_errors)::bigint as n_omission_errors,
    sum(n_commission_errors)::bigint as n_commission_errors
from tasks
group by subject
