select
    dimension,
    scenario,
    scope,
    smell,
    n_tasks,
    n_excluded,
    vs,
    baseline_vs,
    increase_rate,
    vs_per_100_loc,
    baseline_vs_per_100_loc,
    increase_rate_per_100_loc,
    bin_number,
    tools
from {{ ref('int_rate_estimates') }}
where subject = {{ average_subject() }} and scope != 'unclassified'
