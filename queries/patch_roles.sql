-- Are patches' new findings in source, test, scratch or generated files?
-- $subject =
select subject, role, n_tasks, n_tasks_with_new, introduced, baseline_introduced, difference, ci_low, ci_high, p_value
from patch_rates
where dimension = 'all' and scope = 'reported' and subject = coalesce($subject, subject)
order by subject is distinct from baseline, subject, list_position(['source', 'test', 'scratch', 'generated', 'all'], role)
