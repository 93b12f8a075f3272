select
    subject,
    -- Task columns are stored in lower case; 'Topic' should find them all the same.
    dimension collate nocase as dimension,
    scenario,
    scope,
    smell,
    n_tasks,
    n_excluded,
    vs,
    baseline_vs,
    increase_rate,
    ci_low,
    ci_high,
    p_value,
    p_adjusted,
    family_size,
    effect_size,
    n_tasks_differing,
    why_no_statistics,
    vs_per_100_loc,
    baseline_vs_per_100_loc,
    increase_rate_per_100_loc,
    bin_number,
    against as baseline,
    tools
from {{ ref('int_tested_rates') }}
where kind = 'baseline'
