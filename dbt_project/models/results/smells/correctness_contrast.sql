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
    {{ increase('incorrect_baseline_vs', 'correct_baseline_vs') }} as baseline_increase_rate
from sides
