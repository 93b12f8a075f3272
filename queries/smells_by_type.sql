-- Which kinds of smell are worse than in the baseline? (smell paper, RQ4)
-- $scope = type
select smell, subject, n_tasks, vs, baseline_vs, increase_rate, ci_low, ci_high, p_value
from smell_rates
where dimension = 'all' and scope = $scope and subject is distinct from baseline
order by smell, subject
