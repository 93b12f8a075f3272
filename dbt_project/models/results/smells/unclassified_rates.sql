select
    subject,
    split_part(smell, ':', 1) as tool,
    smell[strpos(smell, ':') + 1:] as rule,
    n_tasks,
    vs,
    baseline_vs,
    increase_rate
from {{ ref('int_rate_estimates') }}
where kind = 'baseline' and scope = 'unclassified'
