select
    subject,
    against as other_subject,
    scope,
    smell,
    n_tasks,
    n_excluded,
    vs,
    baseline_vs as other_vs,
    increase_rate,
    ci_low,
    ci_high,
    p_value,
    p_adjusted,
    family_size,
    effect_size,
    n_tasks_differing,
    replace(why_no_statistics, 'the baseline', 'the other model') as why_no_statistics,
    tools,
    counted_tools,
    share_of_findings
from {{ ref('int_tested_rates') }}
where kind = 'pair'
