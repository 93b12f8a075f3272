-- Which rules did patches break or fix? (scope=type, severity, issue_type or level groups them)
-- $subject =
-- $role = source
-- $scope = rule
select subject, smell, n_tasks, n_tasks_with_new, introduced, baseline_introduced, difference, ci_low, ci_high, p_adjusted,
    fixed, baseline_fixed
from patch_rates
where dimension = 'all' and role = $role and scope = $scope and subject = coalesce($subject, subject)
order by subject is distinct from baseline, subject, introduced desc, smell
