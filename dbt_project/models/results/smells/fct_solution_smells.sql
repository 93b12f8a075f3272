{{ config(materialized='batched_table') }}

with comparisons as (select * from {{ ref('int_comparisons') }} where kind = 'baseline'),

smells as (
    select distinct basis_id, smell_id, scope, smell
    from {{ ref('int_smells') }}
    where scope in {{ public_scopes() }}
),

-- A weight depends on all of a subject's tasks, so the batch is taken after it.
weighted as (
    select
        usable.solution_id,
        usable.basis_id,
        usable.subject,
        usable.task_id,
        comparisons.against,
        1 / (usable.n_samples * count(distinct usable.task_id) over (partition by usable.subject)) as weight
    from comparisons
    inner join {{ ref('int_usable_solutions') }} as usable using (basis_id, subject)
    inner join {{ ref('int_comparison_tasks') }} as tasks using (comparison_id, task_id, slice)
    where usable.slice = 'all' and tasks.is_paired
),

compared as (select * from {{ batch_of('weighted') }}),

-- The overall scopes always have a row. If no compared rule is in the taxonomy, `classified` is unknown, and not 0.
cells as (
    select compared.solution_id, 'reported' as scope, 'all' as smell, 0 as own_count, 0::double as baseline_mean
    from compared
    union all
    select
        compared.solution_id,
        'classified' as scope,
        'all' as smell,
        case when smells.smell_id is not null then 0 end as own_count,
        own_count as baseline_mean
    from compared
    left join smells on compared.basis_id = smells.basis_id and smells.scope = 'classified'
    union all
    select compared.solution_id, smells.scope, smells.smell, counts.n_violations as own_count, 0 as baseline_mean
    from compared
    inner join {{ ref('int_solution_counts') }} as counts using (basis_id, solution_id)
    inner join smells using (basis_id, smell_id)
    union all
    select compared.solution_id, smells.scope, smells.smell, 0 as own_count, baseline.value as baseline_mean
    from compared
    inner join {{ batch_of(ref('int_task_values')) }} as baseline
        on
            (compared.basis_id, compared.against, compared.task_id, 'all')
            = (baseline.basis_id, baseline.subject, baseline.task_id, baseline.slice)
    inner join smells on baseline.basis_id = smells.basis_id and baseline.smell_id = smells.smell_id
),

counts as (
    select solution_id, scope, smell, max(own_count) as n_violations, max(baseline_mean) as baseline_mean
    from cells
    group by solution_id, scope, smell
)

select
    compared.subject,
    compared.task_id,
    solutions.sample,
    counts.scope,
    counts.smell,
    counts.n_violations,
    case when compared.against is not null then counts.baseline_mean end as baseline_n_violations,
    compared.weight,
    compared.solution_id
from counts
inner join compared on counts.solution_id = compared.solution_id
inner join {{ ref('fct_solutions') }} as solutions on counts.solution_id = solutions.solution_id
