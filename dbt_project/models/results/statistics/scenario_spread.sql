with rates as (
    select *
    from {{ ref('int_tested_rates') }}
    where dimension not in ('all', 'correctness') and scope in ('reported', 'classified') and vs is not null
),

means as (
    select
        subject,
        dimension,
        scope,
        {{ exact_mean('vs') }} as mean_vs,
        {{ exact_mean('baseline_vs') }} as mean_baseline_vs,
        {{ exact_mean('increase_rate') }} as mean_increase_rate
    from rates
    group by subject, dimension, scope
),

spreads as (
    select
        rates.subject,
        rates.dimension,
        rates.scope,
        count(*) as n_scenarios,
        min(rates.n_tasks) as fewest_tasks,
        means.mean_vs,
        min(rates.vs) as min_vs,
        max(rates.vs) as max_vs,
        {{ exact_deviation('rates.vs', 'means.mean_vs') }} as sd_vs,
        {{ exact_deviation('rates.baseline_vs', 'means.mean_baseline_vs') }} as baseline_sd_vs,
        {{ exact_deviation('rates.increase_rate', 'means.mean_increase_rate') }} as sd_increase_rate,
        bool_or(rates.subject != rates.against) as is_compared
    from rates
    inner join means using (subject, dimension, scope)
    group by rates.subject, rates.dimension, rates.scope, means.mean_vs
)

select
    subject,
    dimension,
    scope,
    n_scenarios,
    fewest_tasks,
    mean_vs,
    min_vs,
    max_vs,
    sd_vs,
    baseline_sd_vs,
    sd_increase_rate,
    case when is_compared then {{ increase('sd_vs', 'baseline_sd_vs') }} end as sd_increase
from spreads
