-- Is incorrect code smellier than correct code? (smell paper, RQ5)
-- $scope = classified
select subject, scenario, smell, n_tasks, vs, baseline_vs, increase_rate, ci_low, ci_high
from smell_rates
where dimension = 'correctness' and scope = $scope
order by subject, smell, scenario
