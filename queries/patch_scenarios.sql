-- In which repositories do patches add findings? (dimension=resolved, or any task column, divides them otherwise)
-- $dimension = repo
-- $role = source
select scenario, subject, n_tasks, introduced, baseline_introduced, difference, ci_low, ci_high, p_adjusted
from patch_rates
where dimension = $dimension and role = $role and scope = 'reported'
order by scenario, subject is distinct from baseline, subject
