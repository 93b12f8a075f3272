-- Which security findings did each repair or patch introduce?
-- $subject =
select subject, task_id, sample, file, start_line, role, tool, rule, severity, array_to_string(cwes, ', ') as cwes
from introduced_vulnerabilities
where subject = coalesce($subject, subject)
order by all
