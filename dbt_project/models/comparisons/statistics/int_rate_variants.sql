with estimates as (select * from {{ ref('int_rate_estimates') }} where dimension = 'all' and kind != 'pair'),

wholes as (
    select *
    from estimates
    where
        scope in ('reported', 'classified')
        and vs is not null
        and (subject = {{ average_subject() }} or (kind = 'baseline' and subject is distinct from against))
),

without_parts as (
    select
        wholes.group_id,
        wholes.smell_id,
        parts.smell_id as without_smell_id,
        case when parts.scope like '% only by' then 'without tool' else 'without rule' end as variant,
        parts.smell as left_out,
        wholes.n_tasks,
        -- A difference of two means need not be exactly 0 where it should.
        round(wholes.vs - parts.vs, 11) as vs,
        round(wholes.baseline_vs - parts.baseline_vs, 11) as baseline_vs,
        (parts.vs - parts.baseline_vs) / nullif(round(wholes.vs - wholes.baseline_vs, 11), 0) as share_of_difference
    from wholes
    inner join estimates as parts on wholes.group_id = parts.group_id
    where
        parts.scope = wholes.scope || ' only by'
        or (
            (parts.scope = 'rule' or (parts.scope = 'unclassified' and wholes.scope = 'reported'))
            and parts.vs + coalesce(parts.baseline_vs, 0) > 0
        )
),

variants as (
    select * from without_parts
    union all by name
    select group_id, smell_id, 'everything' as variant, n_tasks, vs, baseline_vs
    from wholes
    union all by name
    select
        group_id,
        smell_id,
        'per 100 lines' as variant,
        n_tasks_with_loc as n_tasks,
        vs_per_100_loc as vs,
        baseline_vs_per_100_loc as baseline_vs
    from wholes
    where vs_per_100_loc is not null
)

select
    variants.*,
    wholes.subject,
    wholes.against,
    wholes.scope,
    {{ increase('variants.vs', 'variants.baseline_vs') }} as increase_rate,
    wholes.increase_rate as full_increase_rate
from variants
inner join wholes on variants.group_id = wholes.group_id and variants.smell_id = wholes.smell_id
