{{ config(materialized='batched_table') }}

with usable as (select * from {{ batch_of(ref('int_usable_solutions')) }}),

tool_counts as (
    select
        usable.basis_id,
        usable.solution_id,
        rules.counted_rule,
        rules.tool,
        sum(counts.n_violations)::bigint as n_violations
    from usable
    inner join {{ batch_of(ref('fct_rule_counts')) }} as counts on usable.solution_id = counts.solution_id
    inner join {{ ref('int_basis_rules') }} as rules
        on usable.basis_id = rules.basis_id and counts.tool = rules.tool and counts.rule = rules.rule
    where usable.slice = 'all'
    group by all
),

-- A rule that two tools implement counts as the larger of their counts for the solution.
rule_counts as (
    select
        basis_id,
        solution_id,
        counted_rule,
        max(n_violations) as n_violations,
        arg_max(tool, (n_violations, tool)) as top_tool,
        coalesce(max(n_violations, 2)[2], 0) as n_without_top_tool
    from tool_counts
    group by all
)

select
    rule_counts.basis_id,
    rule_counts.solution_id,
    smells.smell_id,
    sum(
        rule_counts.n_violations - case when smells.only_tool is null then 0 else rule_counts.n_without_top_tool end
    )::bigint as n_violations
from rule_counts
inner join {{ ref('int_smells') }} as smells
    on rule_counts.basis_id = smells.basis_id and rule_counts.counted_rule = smells.counted_rule
where coalesce(smells.only_tool, rule_counts.top_tool) = rule_counts.top_tool
group by all
