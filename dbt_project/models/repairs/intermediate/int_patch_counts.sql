with judged as (select * from {{ ref('int_patch_roles') }}),

changes as (
    select
        judged.solution_id,
        judged.role,
        changes.change,
        changes.tool,
        changes.severity as tool_severity,
        traits.severity as rule_severity,
        coalesce(changes.issue_type, traits.issue_type, 'unknown') as issue_type,
        coalesce(rules.canonical_rule, changes.tool || ':' || changes.rule) as counted_rule,
        rules.smell_level,
        rules.smell_type
    from {{ kept_changes(ref('fct_violation_changes')) }} as changes
    inner join judged on changes.after_solution_id = judged.solution_id and judged.role in (changes.role, 'all')
    inner join {{ ref('int_repair_rules') }} as traits
        on changes.subject = traits.subject and changes.tool = traits.tool and changes.rule = traits.rule
    inner join {{ ref('dim_rules') }} as rules on changes.tool = rules.tool and changes.rule = rules.rule
    where changes.change in ('introduced', 'fixed')
),

by_tool as (
    select *, count(*) over (partition by solution_id, role, change, counted_rule, tool) as n_by_tool
    from changes
),

-- A rule that two tools share counts once, by the tool that reports more of it.
by_leading_tool as (
    select * from by_tool
    qualify rank() over (partition by solution_id, role, change, counted_rule order by n_by_tool desc, tool asc) = 1
),

counted_once as (
    select
        solution_id,
        role,
        change,
        unnest(['reported', 'classified', 'level', 'type', 'rule', 'severity', 'issue_type']) as scope,
        unnest([
            'all', case when smell_level is not null then 'all' end, smell_level, smell_type, counted_rule,
            {{ our_severity() }}, issue_type
        ]) as smell
    from by_leading_tool
)

select
    solution_id,
    role,
    scope,
    smell,
    count(*) filter (where change = 'introduced') as n_introduced,
    count(*) filter (where change = 'fixed') as n_fixed
from counted_once
where smell is not null
group by all
