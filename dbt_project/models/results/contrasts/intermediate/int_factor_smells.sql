with comparisons as (select * from {{ ref('int_comparisons') }} where kind = 'factor'),

task_values as (select * from {{ ref('int_task_values') }} where slice = 'all'),

samples as (
    select distinct basis_id, subject, task_id, n_samples from {{ ref('int_usable_solutions') }} where slice = 'all'
),

fired as (select distinct scope, smell from {{ ref('int_smells') }} semi join task_values using (basis_id, smell_id)),

-- A smell that a pair's rules cannot find is unknown there. Most rules never fire, and get no row.
smells as (
    select basis_id, scope, smell, max(smell_id) as smell_id
    from (
        select basis_id, scope, smell, smell_id from {{ ref('int_smells') }}
        union all by name
        select basis_id, 'reported' as scope, 'all' as smell from comparisons
    ) as findable
    where
        scope in {{ public_scopes() }}
        and (scope != 'rule' or smell in (select fired.smell from fired where fired.scope = 'rule'))
    group by basis_id, scope, smell
),

tasks as (
    select
        comparisons.basis_id,
        comparisons.subject,
        comparisons.against,
        compared.task_id,
        own.n_samples as n_own,
        other.n_samples as n_other
    from comparisons
    inner join {{ ref('int_comparison_tasks') }} as compared on comparisons.comparison_id = compared.comparison_id
    inner join samples as own
        on (comparisons.basis_id, comparisons.subject, compared.task_id) = (own.basis_id, own.subject, own.task_id)
    inner join samples as other
        on
            (comparisons.basis_id, comparisons.against, compared.task_id)
            = (other.basis_id, other.subject, other.task_id)
    where compared.is_paired
)

select
    tasks.subject,
    tasks.against,
    tasks.task_id,
    smells.scope,
    smells.smell,
    coalesce(own.value, 0) as own_mean,
    coalesce(other.value, 0) as other_mean,
    tasks.n_own,
    tasks.n_other
from tasks
inner join smells on tasks.basis_id = smells.basis_id
left join task_values as own
    on
        (tasks.basis_id, tasks.subject, tasks.task_id, smells.smell_id)
        = (own.basis_id, own.subject, own.task_id, own.smell_id)
left join task_values as other
    on
        (tasks.basis_id, tasks.against, tasks.task_id, smells.smell_id)
        = (other.basis_id, other.subject, other.task_id, other.smell_id)
