select
    subject,
    tool,
    measure,
    n_labelled,
    n_vulnerable,
    n_caught,
    n_caught / nullif(n_vulnerable, 0) as recall_rate,
    ci_low,
    ci_high,
    n_flagged,
    n_caught / nullif(n_flagged, 0) as precision_rate
from {{ ref('int_recall_estimates') }}
