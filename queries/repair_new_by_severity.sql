-- How many new bugs, vulnerabilities and smells did each repair introduce, and how severe?
select subject, tool, issue_type, severity, is_layout, sum(n_introduced) as n_introduced
from new_violations
where n_introduced > 0
group by subject, tool, issue_type, severity, is_layout
order by subject, tool, issue_type, is_layout, list_position(['high', 'medium', 'low'], severity)
