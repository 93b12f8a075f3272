-- Is a subject smellier than the baseline only because its code is longer?
-- $scope = classified
select
    subject, n_tasks, mean_loc, baseline_mean_loc, rate_ratio, adjusted_rate_ratio, adjusted_ci_low, adjusted_ci_high,
    p_adjusted, is_significant, why_no_statistics
from length_adjusted_rates
where scope = $scope
order by subject
