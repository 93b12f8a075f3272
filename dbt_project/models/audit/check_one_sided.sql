with sides as (select * from {{ ref('int_compared_sides') }}),

findings as not materialized (
    select sides.*, counts.task_id, counts.tool, counts.rule, rules.counted_rule, counts.n_violations
    from sides
    inner join {{ ref('int_comparison_tasks') }} as tasks on sides.comparison_id = tasks.comparison_id
    inner join {{ ref('int_usable_solutions') }} as usable
        on sides.basis_id = usable.basis_id and sides.side = usable.subject and tasks.task_id = usable.task_id
    inner join {{ ref('fct_rule_counts') }} as counts on usable.solution_id = counts.solution_id
    inner join {{ ref('int_basis_rules') }} as rules
        on sides.basis_id = rules.basis_id and counts.tool = rules.tool and counts.rule = rules.rule
    where tasks.slice = 'all' and tasks.is_paired and usable.slice = 'all'
),

fired as (
    select comparison_id, side, other_side, is_repair, tool, rule, sum(n_violations) as n_violations
    from findings
    group by grouping sets (
        (comparison_id, side, other_side, is_repair, tool), (comparison_id, side, other_side, is_repair, tool, rule)
    )
),

fired_alone as (select * from fired qualify count(*) over (partition by comparison_id, tool, rule) = 1),

-- Counting distinct tasks takes much memory, so it is done only for what fired on one side alone.
fired_tasks as (
    select fired_alone.*, count(distinct findings.task_id) as n_tasks
    from fired_alone
    inner join findings using (comparison_id, side, tool)
    where fired_alone.rule is null or fired_alone.rule = findings.rule
    group by all
),

-- By chance, n tasks fall on one side once in 2^(n - 1) times. There are many more rules than tools.
one_sided as (
    select *
    from fired_tasks
    where case when rule is null then n_tasks >= 5 else n_tasks >= 10 and not is_repair end
),

enabled as (select subject, tool, lower(rule) as rule from {{ ref('stg_raw__enabled_rules') }} where is_enabled),

-- Where silence is known to mean clean code. A null rule stands for the whole tool.
-- A matrix's column of zeros is no evidence: a tool that never ran leaves the same.
known_to_run as (
    select subject, tool, rule from enabled
    union
    select subject, tool, lower(rule) as rule from {{ ref('fct_rule_counts') }}
    union
    select subject, tool, null as rule
    from {{ ref('fct_analyses') }}
    semi join enabled using (subject, tool)
    where status = 'analysed'
    group by subject, tool
    having bool_and(evidence = 'record')
),

doubtful as (
    select one_sided.*
    from one_sided
    anti join known_to_run
        on
            one_sided.other_side = known_to_run.subject
            and one_sided.tool = known_to_run.tool and lower(one_sided.rule) is not distinct from known_to_run.rule
),

unexplained as (
    select *
    from doubtful
    qualify rule is null or not bool_or(rule is null) over (partition by comparison_id, tool)
)

select
    case when rule is null then 'one_sided_tool' else 'one_sided_rule' end as check_name,
    other_side as subject,
    format(
        '{} has no finding of {}, while {}.', other_side, concat_ws(' rule ', tool, rule),
        string_agg(format('{} has {:,} in {:,} tasks', side, n_violations::bigint, n_tasks), ', ' order by side)
    ) as seen,
    format(
        'If it did not run on {0}, its silence counts as clean code, and {0} looks better than it is.', other_side
    ) as effect,
    format(
        'Check that it ran on both sides with one configuration. If not, run it again, or add "{}" to {} under '
        || '[exclude]; rate_sensitivity shows the result without it.',
        coalesce(rule, tool), case when rule is null then 'tools' else 'rules' end
    ) as advice
from unexplained
group by other_side, tool, rule
