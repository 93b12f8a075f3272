with tasks as (
    select
        subject,
        task_id,
        count(is_correct) as n_judged,
        count(*) filter (where not is_correct) as n_incorrect
    from {{ ref('fct_solutions') }}
    where left_out_reason is null
    group by subject, task_id
),

shapes as (select subject, n_judged, n_incorrect, count(*) as n_tasks from tasks group by all),

most as (select subject, max(n_judged) as n_judged from tasks group by subject),

ks as (
    select subject, unnest(range(1, n_judged + 1)) as k, n_judged
    from most
),

-- The chance that k samples, drawn without replacement, are not all incorrect.
chances as (
    select
        ks.subject,
        ks.k,
        shapes.n_tasks,
        case
            when shapes.n_judged < ks.k then null
            when shapes.n_incorrect < ks.k then 1
            else 1 - list_product([(shapes.n_incorrect - i) / (shapes.n_judged - i) for i in range(ks.k)])
        end as chance
    from ks
    inner join shapes on ks.subject = shapes.subject
    where ks.k <= 10 or ks.k in (20, 25, 50, 100, 200, 500, 1000, ks.n_judged)
)

select
    subject,
    k,
    (sum(n_tasks) filter (where chance is not null))::bigint as n_tasks,
    coalesce(sum(chances.n_tasks) filter (where chance is null), 0)::bigint as n_excluded,
    {{ exact_sum('chance * chances.n_tasks') }} / sum(chances.n_tasks) filter (where chance is not null) as pass_at_k
from chances
group by subject, k
