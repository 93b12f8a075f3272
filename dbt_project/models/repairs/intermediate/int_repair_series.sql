with pooled as (
    select
        subject,
        other_subject,
        measure,
        count(*) as n_tasks,
        sum(n)::bigint as n,
        sum(own_hits)::bigint as n_hits,
        sum(other_hits)::bigint as other_n_hits,
        sum(own_unsure)::bigint as n_unsure,
        sum(other_unsure)::bigint as other_n_unsure,
        list(n::double order by task_id) as totals,
        list(own_hits::double order by task_id) as own_hits,
        list(other_hits::double order by task_id) as other_hits,
        count(*) >= {{ setting('statistics.min_tasks', 'integer') }} as has_enough_tasks
    from {{ ref('int_repair_task_rates') }}
    group by subject, other_subject, measure
)

select
    subject,
    other_subject,
    measure,
    n_tasks,
    n,
    n_hits,
    n_unsure,
    other_n_unsure,
    -- If no fix is known to be safe but some may be, the rate is unknown, not 0.
    case when n_hits > 0 or n_unsure = 0 then n_hits / n end as rate,
    case when other_n_hits > 0 or other_n_unsure = 0 then other_n_hits / n end as other_rate,
    totals,
    -- A side gets an interval only if its list is given.
    case when has_enough_tasks and rate is not null then own_hits end as hits,
    case when has_enough_tasks and other_rate is not null and other_subject is not null then other_hits end
        as other_hits,
    {{ setting('statistics.seed', 'bigint') }} as seed,
    {{ setting('statistics.resamples', 'bigint') }} as resamples
from pooled
