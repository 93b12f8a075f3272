select
    subject,
    other_subject,
    points,
    dimension,
    scope,
    x,
    y,
    n_points,
    pearson,
    pearson_p_value,
    spearman,
    spearman_p_value,
    why_no_statistics,
    {{ is_significant('pearson_p_value') }} as is_significant
from {{ ref('int_correlations') }}
