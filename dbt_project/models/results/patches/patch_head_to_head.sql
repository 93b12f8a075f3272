select
    subject,
    against as other_subject,
    role,
    scope,
    n_tasks,
    introduced,
    against_introduced as other_introduced,
    introduced - against_introduced as difference,
    introduced_ci_low as ci_low,
    introduced_ci_high as ci_high,
    introduced_p_value as p_value,
    p_adjusted,
    introduced_ci_low > 0 or introduced_ci_high < 0 as is_clear,
    {{ is_significant_in_means('p_adjusted', 'is_clear') }} as is_significant,
    why_no_statistics,
    introduced_per_100_lines,
    against_introduced_per_100_lines as other_introduced_per_100_lines,
    fixed,
    against_fixed as other_fixed
from {{ ref('int_patch_rates') }}
where kind = 'pair'
