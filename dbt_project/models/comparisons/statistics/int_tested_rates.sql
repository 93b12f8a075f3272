with rates as (
    select
        estimates.*,
        statistics.* exclude (group_id, smell_id, without_smell_id, is_per_line, ci_low, ci_high),
        {{ interval_around('estimates.increase_rate', 'statistics') }}
    from {{ ref('int_rate_estimates') }} as estimates
    inner join {{ ref('int_rate_statistics') }} as statistics
        on estimates.group_id = statistics.group_id and estimates.smell_id = statistics.smell_id
    where statistics.without_smell_id = 0 and not statistics.is_per_line
)

select
    *,
    ci_low > 0 or ci_high < 0 as is_clear,
    {{ is_significant_in_means('p_adjusted', 'is_clear') }} as is_significant
from {{ with_holm('rates', 'p_value', 'kind, dimension, scope') }}
