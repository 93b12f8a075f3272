-- Where does a rule fire, and in which report?
-- $limit = 20
select violations.subject, task_id, sample, file, start_line, message, reports.path as report, reports.version
from fct_violations as violations
join dim_reports as reports using (report_id)
left join dim_rules as rules on violations.tool = rules.tool and violations.rule = rules.rule
where $rule in (violations.rule, rules.canonical_rule)
order by all
limit $limit::integer
