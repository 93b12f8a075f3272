-- Which violations did each repair introduce? Layout rules come last.
-- $subject =
select subject, tool, rule, issue_type, severity, is_layout, n_introduced, n_solutions, paper_n_introduced
from new_violations
where subject = coalesce($subject, subject)
order by subject, is_layout, n_introduced desc, tool, rule, issue_type, tool_severity
