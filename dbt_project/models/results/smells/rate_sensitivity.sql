select
    variants.subject,
    variants.scope,
    variants.variant,
    variants.left_out,
    variants.n_tasks,
    variants.vs,
    variants.baseline_vs,
    variants.increase_rate,
    {{ interval_around('variants.increase_rate', 'statistics') }},
    statistics.p_value,
    statistics.why_no_statistics,
    variants.full_increase_rate,
    variants.share_of_difference
from {{ ref('int_rate_variants') }} as variants
inner join {{ ref('int_rate_statistics') }} as statistics
    on
        variants.group_id = statistics.group_id
        and variants.smell_id = statistics.smell_id
        and coalesce(variants.without_smell_id, 0) = statistics.without_smell_id
        and (variants.variant = 'per 100 lines') = statistics.is_per_line
