with rules as (select * from {{ ref('dim_rules') }}),

-- A rule's own row comes before a glob.
known_rules as (
    select rules.tool, rules.rule, known.is_security, known.cwes
    from rules
    inner join {{ ref('security_rules') }} as known on rules.tool = known.tool and rules.rule glob known.rule_pattern
    qualify
        row_number() over (
            partition by rules.tool, rules.rule order by rules.rule != known.rule_pattern, known.rule_pattern
        ) = 1
),

reported as (
    select report_id, position, cwes, is_security
    from {{ ref('stg_raw__findings') }}
    where cwes is not null or is_security is not null
)

select
    violations.violation_id,
    violations.solution_id,
    violations.file,
    violations.tool,
    violations.rule,
    violations.start_line,
    violations.severity,
    violations.is_in_prompt,
    list_transform(coalesce(string_split(coalesce(reported.cwes, known_rules.cwes), ','), []), lambda n: 'CWE-' || n)
        as cwes,
    if(reported.cwes is null, 'rule', 'report') as cwe_source,
    coalesce(reported.is_security, violations.issue_type = 'vulnerability', known_rules.is_security, false)
        as is_security
from {{ ref('fct_violations') }} as violations
left join reported on violations.report_id = reported.report_id and violations.report_position = reported.position
left join known_rules on violations.tool = known_rules.tool and violations.rule = known_rules.rule
where reported.report_id is not null or known_rules.rule is not null or violations.issue_type = 'vulnerability'
