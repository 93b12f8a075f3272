with rates as (
    select
        *,
        unnest(
            case
                when n_tasks >= {{ setting('statistics.min_tasks', 'integer') }} then ['all', 'large enough']
                else ['all']
            end
        ) as among
    from {{ ref('int_tested_rates') }}
    where dimension not in ('all', 'correctness') and scope in ('reported', 'classified') and bin_number is null
),

candidates as (
    select
        *,
        unnest(['best', 'worst', 'most improved', 'most worsened']) as ranking,
        -- A scenario that got worse is not the most improved, even where all of them did.
        unnest([
            vs, -vs, case when increase_rate < 0 then increase_rate end,
            case when increase_rate > 0 then -increase_rate end
        ]) as sort_key
    from rates
)

select
    subject,
    dimension,
    scope,
    among,
    ranking,
    rank() over (partition by subject, dimension, scope, among, ranking order by sort_key) as place,
    scenario,
    n_tasks,
    vs,
    increase_rate,
    ci_low,
    ci_high
from candidates
where sort_key is not null
qualify place <= 3
