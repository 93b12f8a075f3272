with introduced as (
    select subject, task_id, sample, tool, rule, issue_type, severity, 1 as n_introduced
    from {{ kept_changes(ref('fct_violation_changes')) }}
    where change = 'introduced'
    union all by name
    select subject, task_id, sample, tool, rule, n_introduced
    from {{ ref('int_repair_counts') }}
    where is_count_only and n_introduced > 0
    union all by name
    select changes.subject, changes.tool, changes.rule, findings.issue_type, findings.severity, 1 as paper_n_introduced
    from {{ kept_changes(ref('paper_violation_changes'), 'changes.violation_id') }} as changes
    inner join {{ ref('fct_violations') }} as findings on changes.violation_id = findings.violation_id
    where changes.change = 'introduced'
),

described as (
    select
        introduced.* exclude (issue_type, severity),
        coalesce(introduced.issue_type, rules.issue_type, 'unknown') as issue_type,
        coalesce(introduced.severity, rules.severity) as tool_severity,
        rules.severity as rule_severity,
        rules.is_layout,
        rules.is_target
    from introduced
    inner join {{ ref('int_repair_rules') }} as rules using (subject, tool, rule)
),

with_paper as (
    select distinct subject, tool from {{ ref('paper_violation_changes') }}
    where change != 'unknown'
)

select
    subject,
    tool,
    rule,
    issue_type,
    {{ our_severity() }} as severity,
    tool_severity,
    is_layout,
    is_target,
    {{ total('n_introduced') }} as n_introduced,
    count(distinct row(task_id, sample)) filter (where task_id is not null) as n_solutions,
    case when count(with_paper.tool) > 0 then {{ total('paper_n_introduced') }} end as paper_n_introduced
from described
left join with_paper using (subject, tool)
group by subject, tool, rule, issue_type, tool_severity, rule_severity, is_layout, is_target
