with usable as (select * from {{ ref('int_usable_solutions') }}),

tool_counts as (
    select
        usable.basis_id,
        usable.solution_id,
        rules.counted_rule,
        rules.tool,
        sum(counts.n_violations)::bigint as n_violations
    from usable
    inner join {{ ref('fct_rule_counts') }} as counts on usable.solution_id = counts.solution_id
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
        arg_max(tool, n_violations) as top_tool,
        coalesce(max(n_violations, 2)[2], 0) as n_without_top_tool
    from tool_counts
    group by all
),

solution_counts as (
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
),

task_values as (
    select
        usable.basis_id,
        usable.subject,
        usable.task_id,
        usable.task_number,
        usable.slice,
        solution_counts.smell_id,
        sum(solution_counts.n_violations) / max(usable.n_samples) as value
    from usable
    inner join solution_counts
        on usable.basis_id = solution_counts.basis_id and usable.solution_id = solution_counts.solution_id
    group by all
),

models as (
    select basis_id, subject, count(*) over () as n_models
    from {{ ref('int_comparisons') }}
    where kind = 'common' and subject is distinct from against and subject != {{ average_subject() }}
)

select * from task_values
union all
-- Meaningful only on the tasks that every model has, which are the ones that it is read on.
select
    task_values.basis_id,
    {{ average_subject() }} as subject,
    task_values.task_id,
    task_values.task_number,
    task_values.slice,
    task_values.smell_id,
    {{ exact_sum('task_values.value') }} / max(models.n_models) as value
from task_values
inner join models on task_values.basis_id = models.basis_id and task_values.subject = models.subject
where task_values.slice = 'all'
group by all
