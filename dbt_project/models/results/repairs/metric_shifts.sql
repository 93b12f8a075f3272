select
    subject,
    source,
    metric,
    case
        when n_files = 0 then 'not measured'
        when p_value is null then 'nothing changed'
        when not {{ is_significant('p_value') }} then 'no clear shift'
        when effect_size > 0 then 'increased'
        else 'decreased'
    end as shift,
    n_files,
    n_unpaired,
    n_increased,
    n_decreased,
    median_before,
    median_after,
    median_delta,
    mean_delta,
    normality_statistic,
    normality_p_value,
    delta_normality_p_value,
    wilcoxon_statistic,
    p_value,
    task_p_value,
    mean_signed_rank,
    effect_size
from {{ ref('int_metric_tests') }}
