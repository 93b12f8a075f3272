-- How many findings did patches introduce and fix, per patch and per 100 changed lines, beside the gold patches?
-- $role = source
-- $scope = reported
select subject, smell, n_tasks, introduced, baseline_introduced, difference, ci_low, ci_high, p_value,
    introduced_per_100_lines, baseline_introduced_per_100_lines, per_100_lines_ci_low, per_100_lines_ci_high,
    fixed, baseline_fixed, fixed_ci_low, fixed_ci_high, fixed_per_100_lines, baseline_fixed_per_100_lines
from patch_rates
where dimension = 'all' and role = $role and scope = $scope
order by smell, subject is distinct from baseline, subject
