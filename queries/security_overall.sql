-- What share of each subject's solutions has a security finding, beside the baseline's?
-- $tool =
select
    subject, tool, measure, n_tasks, n_excluded, n_hits, n_solutions, rate, ci_low, ci_high,
    baseline_rate, difference, difference_ci_low, difference_ci_high, p_value, p_adjusted
from vulnerability_rates
where dimension = 'all' and tool = coalesce($tool, tool)
order by measure, subject, tool
