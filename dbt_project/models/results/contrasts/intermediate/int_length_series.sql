with comparisons as (
    select * from {{ ref('int_comparisons') }} where kind = 'baseline' and subject is distinct from against
),

-- A solution without a length drops out, and so does a task that is then left with one side.
sized as (
    select
        comparisons.subject,
        comparisons.basis_id,
        usable.solution_id,
        usable.task_id,
        usable.loc,
        usable.subject = comparisons.subject as is_own
    from (select *, unnest(members) as member from comparisons) as comparisons
    inner join {{ ref('int_comparison_tasks') }} as compared on comparisons.comparison_id = compared.comparison_id
    inner join {{ ref('int_usable_solutions') }} as usable
        on
            (comparisons.basis_id, comparisons.member, compared.task_id, compared.slice)
            = (usable.basis_id, usable.subject, usable.task_id, usable.slice)
    where compared.slice = 'all' and compared.is_paired and usable.loc > 0
    qualify count(distinct is_own) over (partition by comparisons.subject, usable.task_id) = 2
),

solutions as (
    select
        *,
        dense_rank() over (partition by subject order by task_id) - 1 as task_number,
        count(*) over (partition by subject, task_id, is_own) as n_samples
    from sized
),

scopes as (
    select rates.subject, rates.against, rates.scope, rates.smell_id, rates.n_tasks as n_compared, rates.vs
    from {{ ref('int_tested_rates') }} as rates
    semi join comparisons on rates.comparison_id = comparisons.comparison_id
    where rates.dimension = 'all' and rates.scope in ('reported', 'classified')
),

counts as (select * from {{ ref('int_solution_counts') }} semi join scopes using (smell_id)),

observed as (
    select solutions.*, scopes.scope, coalesce(counts.n_violations, 0) as n_violations
    from solutions
    inner join scopes on solutions.subject = scopes.subject and scopes.vs is not null
    left join counts
        on
            (solutions.basis_id, solutions.solution_id, scopes.smell_id)
            = (counts.basis_id, counts.solution_id, counts.smell_id)
),

series as (
    select
        subject,
        scope,
        count(distinct task_id) as n_tasks,
        {% for prefix, side in [('', 'is_own'), ('baseline_', 'not is_own')] %}
            {{ exact_sum('if(' ~ side ~ ', n_violations, 0) / n_samples') }} / n_tasks as {{ prefix }}vs,
            {{ exact_sum('if(' ~ side ~ ', observed.loc, 0) / n_samples') }} / n_tasks as {{ prefix }}mean_loc,
            count(distinct task_id) filter (where {{ side }} and n_violations > 0) as {{ prefix }}n_smelly_tasks,
        {% endfor %}
        count(distinct [is_own::integer, loc]) > 2 as lengths_vary,
        list_sort(list([task_number, is_own::integer, loc, n_violations, n_samples])) as observations
    from observed
    group by subject, scope
)

select
    scopes.subject,
    scopes.scope,
    series.* exclude (subject, scope, n_tasks),
    coalesce(series.n_tasks, 0) as n_tasks,
    case
        when scopes.against is not null and scopes.vs is not null then scopes.n_compared - coalesce(series.n_tasks, 0)
    end as n_without_length,
    case
        when scopes.against is null then 'the study has no baseline'
        when scopes.n_compared = 0 then 'no task is compared with the baseline'
        when scopes.vs is null then 'no compared tool finds this smell'
        when series.n_tasks is null then 'no task has a length on both sides'
        -- Errors that are clustered by task need a few dozen of them.
        when series.n_tasks < greatest(36, {{ setting('statistics.min_tasks', 'integer') }})
            then format('too few tasks: {}, and it needs 36, or statistics.min_tasks if that is more', series.n_tasks)
        when least(series.n_smelly_tasks, series.baseline_n_smelly_tasks) < 5
            then 'a side has findings in fewer than 5 tasks'
        when not series.lengths_vary then 'each side has solutions of only one length'
    end as why_no_statistics
from scopes
left join series on scopes.subject = series.subject and scopes.scope = series.scope
