-- Which of two agents introduces fewer findings, on the tasks where both patches applied?
-- $role = source
select subject, other_subject, n_tasks, introduced, other_introduced, difference, ci_low, ci_high, p_adjusted
from patch_head_to_head
where role = $role and scope = 'reported'
order by subject, other_subject
