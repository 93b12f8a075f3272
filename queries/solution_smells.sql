-- How many findings of each solution count towards VS?
-- $subject =
-- $scope = classified
select subject, task_id, sample, smell, n_violations, baseline_n_violations
from fct_solution_smells
where scope = $scope and subject = coalesce($subject, subject)
order by subject, task_id, sample, smell
