with comparisons as (select * from {{ ref('int_comparisons') }} where kind = 'baseline'),

usable as (
    select
        usable.solution_id,
        tasks.is_paired
    from comparisons
    inner join {{ ref('int_usable_solutions') }} as usable
        on comparisons.basis_id = usable.basis_id and comparisons.subject = usable.subject
    inner join {{ ref('int_comparison_tasks') }} as tasks
        on comparisons.comparison_id = tasks.comparison_id and usable.task_id = tasks.task_id
    where usable.slice = 'all' and tasks.slice = 'all'
),

findings as (
    select
        counts.solution_id,
        sum(counts.n_violations) as n_read,
        sum(counts.n_violations) filter (where not rules.is_tool_excluded) as n_of_kept_tools,
        sum(counts.n_violations) filter (where not rules.is_excluded) as n_of_kept_rules,
        sum(counts.n_violations) filter (where compared.rule is not null) as n_compared
    from {{ ref('fct_rule_counts') }} as counts
    inner join {{ ref('dim_rules') }} as rules on counts.tool = rules.tool and counts.rule = rules.rule
    left join comparisons on counts.subject = comparisons.subject
    left join {{ ref('int_basis_rules') }} as compared
        on comparisons.basis_id = compared.basis_id and counts.tool = compared.tool and counts.rule = compared.rule
    group by counts.solution_id
),

solutions as (
    select
        solutions.subject,
        coalesce(solutions.left_out_reason, '') as reason,
        usable.is_paired,
        findings.* exclude (solution_id)
    from {{ ref('fct_solutions') }} as solutions
    left join usable on solutions.solution_id = usable.solution_id
    left join findings on solutions.solution_id = findings.solution_id
    where solutions.origin not in ('patch', 'base')
),

patches as (select * from {{ ref('int_patch_funnel') }}),

steps as (
    {% for source, steps in [('solutions', [
        ('read', 'true', 'n_read'),
        ('subject kept', "reason != 'subject left out'", 'n_read'),
        ('compiles', "reason in ('', 'no target finding')", 'n_read'),
        ('has a target finding', "reason = ''", 'n_read'),
        ('tools kept', "reason = ''", 'n_of_kept_tools'),
        ('rules kept', "reason = ''", 'n_of_kept_rules'),
        ('tools and rules on both sides', "reason = ''", 'n_compared'),
        ('analysed', 'is_paired is not null', 'n_compared'),
        ('paired with the baseline', 'is_paired', 'n_compared'),
    ]), ('patches', [
        ('read', 'true', 'n_read'),
        ('subject kept', 'is_kept', 'n_read'),
        ('has a patch', 'is_given', 'n_read'),
        ('applied', 'is_applied', 'n_read'),
        ('rules kept', 'is_applied', 'n_kept'),
        ('in source files', 'is_applied', 'n_in_source'),
        ('analysed', 'is_judged', 'n_in_source'),
        ('paired with the baseline', 'is_paired', 'n_in_source'),
    ])] %}
        {% for step, is_kept, n_findings in steps %}
            select
                subject,
                {{ loop.index }} as step_number,
                '{{ step }}' as step,
                count(*) filter (where {{ is_kept }}) as n_solutions,
                coalesce(sum({{ n_findings }}) filter (where {{ is_kept }}), 0)::bigint as n_findings
            from {{ source }}
            group by subject
            {{ 'union all' if not loop.last }}
        {% endfor %}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    subject,
    step_number,
    step,
    n_solutions,
    n_findings,
    lag(n_solutions, 1, n_solutions) over earlier - n_solutions as n_solutions_removed,
    lag(n_findings, 1, n_findings) over earlier - n_findings as n_findings_removed
from steps
window earlier as (partition by subject order by step_number)
