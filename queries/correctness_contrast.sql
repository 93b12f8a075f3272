-- Is incorrect code significantly smellier than correct code, over all tasks and within a task?
-- $scope = classified
select
    subject, smell, n_correct_tasks, n_incorrect_tasks, increase_rate, ci_low, ci_high, p_adjusted,
    baseline_increase_rate, n_mixed_tasks, within_task_increase_rate, within_task_ci_low, within_task_ci_high,
    within_task_p_adjusted
from correctness_contrast
where scope = $scope
order by subject, smell
