-- Which of two models writes the smellier code, on the tasks that both solved?
-- $scope = classified
select subject, other_subject, smell, n_tasks, vs, other_vs, increase_rate, ci_low, ci_high, p_adjusted
from model_comparisons
where scope = $scope
order by smell, subject, other_subject
