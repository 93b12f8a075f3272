select
    subject,
    dimension,
    scenario,
    scope,
    smell,
    n_tasks,
    n_excluded,
    vs,
    baseline_vs,
    increase_rate,
    case
        when vs is not null then rank() over (partition by dimension, scenario, scope, smell order by vs)
    end as vs_rank,
    bin_number,
    tools,
    counted_tools,
    share_of_findings
from {{ ref('int_rate_estimates') }}
where kind = 'common' and subject != {{ average_subject() }} and scope in {{ public_scopes() }}
