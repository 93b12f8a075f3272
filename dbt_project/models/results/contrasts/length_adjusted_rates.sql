select
    subject,
    scope,
    n_tasks,
    n_without_length,
    vs,
    baseline_vs,
    mean_loc,
    baseline_mean_loc,
    vs / nullif(baseline_vs, 0) as rate_ratio,
    unadjusted_ci_low as ci_low,
    unadjusted_ci_high as ci_high,
    adjusted_ratio as adjusted_rate_ratio,
    adjusted_ci_low,
    adjusted_ci_high,
    adjusted_p_value as p_value,
    p_adjusted,
    family_size,
    {{ is_significant('p_adjusted') }} as is_significant,
    adjusted_length_exponent as length_exponent,
    coalesce(
        fits.why_no_statistics,
        case when adjusted_ratio is null then 'the fit did not converge, or it rests on a single task' end
    ) as why_no_statistics
from {{ with_holm(ref('int_length_fits'), 'adjusted_p_value', 'scope') }} as fits
