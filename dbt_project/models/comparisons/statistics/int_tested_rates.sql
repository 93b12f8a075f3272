with rates as (
    select
        estimates.*,
        statistics.* exclude (group_id, smell_id, without_smell_id, is_per_line, ci_low, ci_high),
        {{ interval_around('estimates.increase_rate', 'statistics') }}
    from {{ ref('int_rate_estimates') }} as estimates
    inner join {{ ref('int_rate_statistics') }} as statistics
        on estimates.group_id = statistics.group_id and estimates.smell_id = statistics.smell_id
    where statistics.without_smell_id = 0 and not statistics.is_per_line
),

-- Holm's step-down correction. Equal p-values share a rank, and so get one corrected value.
ranked as (
    select
        *,
        count(p_value) over (partition by kind, dimension, scope) as family_size,
        rank() over (partition by kind, dimension, scope order by p_value nulls last) as p_rank
    from rates
)

select
    * exclude (p_rank),
    case
        when p_value is not null
            then least(1, max((family_size - p_rank + 1) * p_value) over smaller)
    end as p_adjusted,
    ci_low > 0 or ci_high < 0 as is_clear,
    {{ is_significant('p_adjusted') }} as is_significant
from ranked
window smaller as (partition by kind, dimension, scope order by p_rank)
