-- On which topics, or values of another task column, is it weaker or stronger? (smell paper, RQ2)
-- $dimension = topic
-- $scope = classified
select scenario, subject, smell, n_tasks, vs, baseline_vs, increase_rate, ci_low, ci_high, p_value
from smell_rates
where dimension = $dimension and scope = $scope
order by bin_number, scenario, smell, subject
