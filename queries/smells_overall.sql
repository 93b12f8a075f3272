-- Is each subject's code smellier than the baseline's? (smell paper, RQ1)
-- $scope = classified
select subject, smell, n_tasks, n_excluded, vs, baseline_vs, increase_rate, ci_low, ci_high, p_value
from smell_rates
where dimension = 'all' and scope = $scope
order by smell, increase_rate nulls first, subject
