-- Which findings did each patch introduce? (role=all adds those outside source files)
-- $subject =
-- $task =
-- $role = source
select subject, task_id, sample, role, after_file as file, after_line as line, tool, rule, message
from fct_violation_changes
semi join fct_patches using (subject, task_id, sample)
anti join (from dim_rules where is_excluded) using (tool, rule)
where change = 'introduced' and $role in (role, 'all')
    and subject = coalesce($subject, subject) and task_id = coalesce($task, task_id)
order by subject, task_id, sample, after_file, after_line, after_column, tool, rule, message
