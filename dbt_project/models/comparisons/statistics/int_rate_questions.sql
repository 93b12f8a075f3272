with estimates as (
    select group_id, smell_id, 'everything' as variant, dimension, scope, subject, against, n_tasks, vs, baseline_vs
    from {{ ref('int_rate_estimates') }}
    where scope in {{ public_scopes() }} and (kind != 'common' or subject = {{ average_subject() }})
    union all by name
    select group_id, smell_id, without_smell_id, variant, subject, against, n_tasks, vs, baseline_vs
    from {{ ref('int_rate_variants') }}
    where variant != 'everything'
),

settings as (
    select
        {{ setting('statistics.min_tasks', 'integer') }} as min_tasks,
        {{ setting('statistics.rules_by_scenario', 'boolean') }} as rules_by_scenario
)

select
    estimates.group_id,
    estimates.smell_id,
    -- Null would not join, so 0 stands for 'no smell is left out'.
    coalesce(estimates.without_smell_id, 0) as without_smell_id,
    estimates.variant = 'per 100 lines' as is_per_line,
    case
        when estimates.against is null then 'the study has no baseline'
        when estimates.subject = estimates.against then 'it is the baseline'
        when estimates.n_tasks < settings.min_tasks
            then format('too few tasks: {}, and statistics.min_tasks is {}', estimates.n_tasks, settings.min_tasks)
        when estimates.vs is null then 'no compared tool finds this smell'
        when estimates.vs = 0 and estimates.baseline_vs = 0 then 'neither side has this smell'
        when estimates.scope = 'rule' and estimates.dimension != 'all' and not settings.rules_by_scenario
            then 'not asked for: set statistics.rules_by_scenario'
    end as why_untested,
    estimates.baseline_vs = 0 as is_baseline_zero
from estimates
cross join settings
