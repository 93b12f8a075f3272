with pairs as (
    select
        contrast_id,
        subject,
        against,
        dense_rank() over (order by stratum) as stratum_id,
        count(distinct subject) over (partition by contrast_id, stratum) as n_subjects,
        count(distinct against) over (partition by contrast_id, stratum) as n_againsts
    from {{ ref('int_factor_pairs') }}
    where not is_confounded
),

measured as (
    select * from {{ ref('int_factor_smells') }}
    union all by name
    select * from {{ ref('int_factor_outcomes') }}
),

-- A pair enters both sides of a task or neither, so both have the same mix of the other attributes.
strata as (
    select
        pairs.contrast_id,
        measured.scope,
        measured.smell,
        measured.task_id,
        count(*) as n_pairs,
        {{ exact_mean('measured.own_mean') }} as own_mean,
        {{ exact_mean('measured.other_mean') }} as other_mean,
        avg(measured.n_own * pairs.n_subjects) as n_own,
        avg(measured.n_other * pairs.n_againsts) as n_other
    from pairs
    inner join measured on pairs.subject = measured.subject and pairs.against = measured.against
    group by pairs.contrast_id, measured.scope, measured.smell, measured.task_id, pairs.stratum_id
),

tasks as (
    select
        contrast_id,
        scope,
        smell,
        task_id,
        sum(strata.n_pairs) as n_pairs,
        {{ exact_mean('strata.own_mean') }} as own_mean,
        {{ exact_mean('strata.other_mean') }} as other_mean,
        {{ exact_sum(least_variance('strata.own_mean', 'n_own', 'strata.other_mean', 'n_other')) }} / pow(count(*), 2)
            as least_variance
    from strata
    group by contrast_id, scope, smell, task_id
)

select
    contrast_id,
    scope,
    smell,
    count(*) as n_tasks,
    max(n_pairs)::bigint as n_pairs,
    {{ contrast_series('count(*)') }}
from tasks
group by contrast_id, scope, smell
