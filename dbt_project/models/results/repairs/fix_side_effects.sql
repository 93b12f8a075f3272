with compared as (
    select * from {{ ref('int_repair_tools') }}
    where is_compared
),

rules as (select * from {{ ref('int_repair_rules') }}),

counts as (
    select * from {{ ref('int_repair_counts') }}
    where is_compared
),

changes as (
    select kept.*, rules.is_target
    from {{ kept_changes(ref('fct_violation_changes')) }} as kept
    inner join rules using (subject, tool, rule)
    semi join compared using (subject, task_id, sample, tool)
    where kept.change in ('fixed', 'introduced')
),

-- A finding that merely went along with the fix of a target on its line passes the credit to that target.
causes as (
    select
        subject,
        before_violation_id,
    {% for name, column in [('fixed_tool', 'tool'), ('fixed_rule', 'rule'), ('fix_id', 'before_violation_id')] %}
        case
            when is_target or before_line is null then {{ column }}
            else coalesce(first_value(if(is_target, {{ column }}, null)) over same_line, {{ column }})
        end as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
    from changes
    where change = 'fixed'
    window same_line as (
        partition by subject, task_id, sample, file, before_line
        order by not is_target, tool, rule, before_violation_id
    )
),

nearby as (
    select
        added.subject,
        causes.fixed_tool,
        causes.fixed_rule,
        added.tool as new_tool,
        added.rule as new_rule,
        count(*) as n_introduced_nearby,
        count(distinct causes.fix_id) as n_fixes_with_new
    from changes as added
    inner join causes on added.subject = causes.subject and added.near_fixed_violation_id = causes.before_violation_id
    where added.change = 'introduced'
    group by all
),

explained as (
    select nearby.subject, nearby.new_tool, nearby.new_rule, sum(nearby.n_introduced_nearby) as n_explained
    from nearby
    inner join rules
        on nearby.subject = rules.subject and nearby.fixed_tool = rules.tool and nearby.fixed_rule = rules.rule
    where rules.is_target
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
    select
        counts.subject,
        compared.tool as fixed_tool,
        counts.tool as new_tool,
        counts.rule as new_rule,
        count(*) as n_adding,
        sum(counts.n_introduced) as n_added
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
left join explained using (subject, new_tool, new_rule)
inner join rules
    on together.subject = rules.subject and together.new_tool = rules.tool and together.new_rule = rules.rule
where
    nearby.n_introduced_nearby > 0
    or (
        together.is_target
        and together.n_solutions_with_both > 1
        and rate_with_fix > coalesce(2 * rate_without_fix, 0)
        and 2 * coalesce(explained.n_explained, 0) < adding.n_added
    )
