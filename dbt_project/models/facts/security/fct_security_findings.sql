with findings as (
    select
        weaknesses.* exclude (severity),
        weaknesses.severity as tool_severity,
        (
            select arg_max(traits.severity, length(traits.rule_pattern))
            from {{ ref('rule_traits') }} as traits
            where traits.tool = weaknesses.tool and weaknesses.rule glob traits.rule_pattern
        ) as rule_severity
    from {{ ref('int_weaknesses') }} as weaknesses
    inner join {{ ref('dim_rules') }} as rules on weaknesses.tool = rules.tool and weaknesses.rule = rules.rule
    where
        weaknesses.is_security
        and not rules.is_excluded
        and not (weaknesses.is_in_prompt and {{ setting('exclude.prompt_lines', 'boolean') }})
)

select
    findings.violation_id,
    findings.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    findings.file,
    findings.start_line,
    findings.tool,
    findings.rule,
    {{ our_severity() }} as severity,
    findings.cwes,
    list_has_any(findings.cwes, tasks.cwes) as is_task_cwe
from findings
inner join {{ ref('stg_raw__solutions') }} as solutions on findings.solution_id = solutions.solution_id
left join {{ ref('int_task_cwes') }} as tasks on solutions.task_id = tasks.task_id
