with changes as (
    select * from {{ kept_changes(ref('fct_violation_changes')) }} where change in ('fixed', 'introduced')
),

counts as (select * from {{ ref('int_repair_counts') }}),

rules as (select * from {{ ref('int_repair_rules') }}),

nearby as (
    select
        added.subject,
        fixes.tool as fixed_tool,
        fixes.rule as fixed_rule,
        added.tool as new_tool,
        added.rule as new_rule,
        count(*) as n_introduced_nearby,
        count(distinct fixes.before_violation_id) as n_fixes_with_new
    from changes as added
    inner join changes as fixes
        on added.subject = fixes.subject and added.near_fixed_violation_id = fixes.before_violation_id
    where added.change = 'introduced' and fixes.change = 'fixed'
    group by all
),

-- A fix can bring a finding far away, as a removed call leaves a parameter unused. That shows across solutions.
together as (
    select
        fixes.subject,
        fixes.tool as fixed_tool,
        fixes.rule as fixed_rule,
        added.tool as new_tool,
        added.rule as new_rule,
        count(*) as n_solutions_with_both,
        bool_or(fixes.is_target) as is_target
    from counts as fixes
    inner join counts as added using (subject, task_id, sample)
    where fixes.n_fixed > 0 and added.n_introduced > 0
    group by all
),

compared as (select * from {{ ref('int_repair_tools') }} where is_compared),

-- Only where both rules' tools compared both sides could the pair have been seen.
fixing as (
    select
        counts.subject,
        counts.tool as fixed_tool,
        counts.rule as fixed_rule,
        compared.tool as new_tool,
        sum(counts.n_fixed)::bigint as n_fixes,
        count(*) as n_solutions_with_fix
    from counts
    inner join compared using (subject, task_id, sample)
    where counts.n_fixed > 0
    group by all
),

adding as (
    select counts.subject, compared.tool as fixed_tool, counts.tool as new_tool, counts.rule as new_rule, count(*) as n_adding
    from counts
    inner join compared using (subject, task_id, sample)
    where counts.n_introduced > 0
    group by all
),

seen as (
    select one.subject, one.tool as fixed_tool, other.tool as new_tool, count(*) as n_seen
    from compared as one
    inner join compared as other using (subject, task_id, sample)
    group by all
)

select
    together.subject,
    together.fixed_tool,
    together.fixed_rule,
    together.new_tool,
    together.new_rule,
    together.is_target,
    rules.is_layout,
    coalesce(nearby.n_introduced_nearby, 0) as n_introduced,
    fixing.n_fixes,
    coalesce(nearby.n_fixes_with_new, 0) / fixing.n_fixes as share_of_fixes,
    fixing.n_solutions_with_fix,
    together.n_solutions_with_both,
    together.n_solutions_with_both / fixing.n_solutions_with_fix as rate_with_fix,
    (adding.n_adding - together.n_solutions_with_both)
    / nullif(seen.n_seen - fixing.n_solutions_with_fix, 0) as rate_without_fix
from together
inner join fixing using (subject, fixed_tool, fixed_rule, new_tool)
inner join adding using (subject, fixed_tool, new_tool, new_rule)
inner join seen using (subject, fixed_tool, new_tool)
left join nearby using (subject, fixed_tool, fixed_rule, new_tool, new_rule)
inner join rules on together.subject = rules.subject and together.new_tool = rules.tool and together.new_rule = rules.rule
where
    nearby.n_introduced_nearby > 0
    or (together.is_target and together.n_solutions_with_both > 1 and rate_with_fix > coalesce(2 * rate_without_fix, 0))
