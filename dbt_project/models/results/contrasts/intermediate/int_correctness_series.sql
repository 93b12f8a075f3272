with samples as (
    select
        comparisons.basis_id,
        comparisons.subject,
        compared.task_id,
        max(usable.n_samples) filter (where slice = 'correct') as n_correct,
        max(usable.n_samples) filter (where slice = 'incorrect') as n_incorrect
    from {{ ref('int_comparisons') }} as comparisons
    inner join {{ ref('int_comparison_tasks') }} as compared using (comparison_id)
    inner join {{ ref('int_usable_solutions') }} as usable using (basis_id, subject, task_id, slice)
    where compared.is_paired and slice != 'all'
    group by comparisons.basis_id, comparisons.subject, compared.task_id
),

smells as (
    select subject, scope, smell, smell_id
    from {{ ref('int_tested_rates') }}
    where dimension = 'correctness'
    group by subject, scope, smell, smell_id
    having count(vs) = 2 and (max(vs) > 0 or scope = 'reported')
),

task_values as (select * from {{ ref('int_task_values') }}),

tasks as (
    select
        samples.subject,
        samples.task_id,
        smells.scope,
        smells.smell,
        case when samples.n_incorrect > 0 then coalesce(incorrect.value, 0) end as own_mean,
        case when samples.n_correct > 0 then coalesce(correct.value, 0) end as other_mean,
        {{ least_variance('own_mean', 'n_incorrect', 'other_mean', 'n_correct') }} as least_variance,
        unnest(if(samples.n_correct > 0 and samples.n_incorrect > 0, ['all', 'mixed'], ['all'])) as task_set
    from samples
    inner join smells on samples.subject = smells.subject
    {% for slice in ['correct', 'incorrect'] %}
        left join task_values as {{ slice }}
            on
                (samples.basis_id, samples.subject, samples.task_id, smells.smell_id)
                = ({{ slice }}.basis_id, {{ slice }}.subject, {{ slice }}.task_id, {{ slice }}.smell_id)
                and {{ slice }}.slice = '{{ slice }}'
    {% endfor %}
)

select
    subject,
    scope,
    smell,
    task_set,
    count(*) as n_tasks,
    {{ contrast_series('least(count(own_mean), count(other_mean))') }}
from tasks
group by subject, scope, smell, task_set
