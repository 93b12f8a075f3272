with sides as (
    select
        subject,
        scope,
        smell,
    {% for side in ['correct', 'incorrect'] %}
        coalesce(max(n_tasks) filter (where scenario = '{{ side }}'), 0) as n_{{ side }}_tasks,
        max(vs) filter (where scenario = '{{ side }}') as {{ side }}_vs,
        max(baseline_vs) filter (where scenario = '{{ side }}') as {{ side }}_baseline_vs{{ ',' if not loop.last }}
    {% endfor %}
    from {{ ref('int_tested_rates') }}
    where dimension = 'correctness'
    group by subject, scope, smell
),

estimates as (
    select
        *,
        {{ increase('vs', 'against_vs') }} as increase_rate,
        coalesce(
            why_no_statistics, case when ci_low is null then 'no interval: too few correct tasks have this smell' end
        ) as reason
    from {{ with_holm(ref('int_correctness_estimates'), 'p_value', 'scope, task_set') }}
),

overall as (select * from estimates where task_set = 'all'),

mixed_tasks as (select distinct subject, n_tasks from estimates where task_set = 'mixed'),

within_tasks as (
    select
        * exclude (ci_low, ci_high),
        {{ interval_around('increase_rate', 'estimates') }}
    from estimates
    where task_set = 'mixed'
)

select
    subject,
    scope,
    smell,
    n_correct_tasks,
    n_incorrect_tasks,
    correct_vs,
    incorrect_vs,
    {{ increase('incorrect_vs', 'correct_vs') }} as increase_rate,
    {{ increase('incorrect_baseline_vs', 'correct_baseline_vs') }} as baseline_increase_rate,
    {{ interval_around(increase('incorrect_vs', 'correct_vs'), 'overall') }},
    overall.p_value,
    overall.p_adjusted,
    {{ is_significant('overall.p_adjusted') }} as is_significant,
    case
        when overall.task_set is not null then overall.reason
        when n_correct_tasks = 0 or n_incorrect_tasks = 0 then 'it needs both correct and incorrect code'
        when correct_vs is null then 'no compared tool finds this smell'
        else 'it is 0 on both sides'
    end as why_no_statistics,
    coalesce(mixed_tasks.n_tasks, 0) as n_mixed_tasks,
    within_tasks.increase_rate as within_task_increase_rate,
    within_tasks.ci_low as within_task_ci_low,
    within_tasks.ci_high as within_task_ci_high,
    within_tasks.p_value as within_task_p_value,
    within_tasks.p_adjusted as within_task_p_adjusted,
    {{ is_significant('within_tasks.p_adjusted') }} as within_task_is_significant
from sides
left join overall using (subject, scope, smell)
left join within_tasks using (subject, scope, smell)
left join mixed_tasks using (subject)
