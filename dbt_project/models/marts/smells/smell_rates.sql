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
    null::double as ci_low,
    null::double as ci_high,
    null::double as p_value,
    vs_per_100_loc,
    baseline_vs_per_100_loc,
    increase_rate_per_100_loc,
    bin_number,
    against as baseline,
    tools
from {{ ref('int_rate_estimates') }}
where kind = 'baseline' and scope != 'unclassified'
