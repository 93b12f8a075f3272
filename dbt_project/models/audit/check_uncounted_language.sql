with rates as (
    select subject, dimension, scenario, n_tasks, vs
    from {{ ref('smell_rates') }}
    where dimension in ('all', 'language') and scope = 'classified' and n_tasks > 0
)

select
    'uncounted_language' as check_name,
    uncounted.subject,
    format(
        'No classified rule reads {}, the language of {} of {}.',
        {{ examples('uncounted.scenario') }}, {{ counted('sum(uncounted.n_tasks)', 'task') }}, uncounted.subject
    ) as seen,
    'Those tasks add no findings, which lowers the overall VS. The increase rate is not affected.' as effect,
    'Report VS by language, or set a later edition under [taxonomy] if it has rules for that language.' as advice
from rates as uncounted
inner join rates as overall on uncounted.subject = overall.subject and overall.dimension = 'all'
where uncounted.dimension = 'language' and uncounted.vs is null and overall.vs > 0
group by uncounted.subject
