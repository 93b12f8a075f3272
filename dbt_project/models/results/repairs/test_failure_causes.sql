select
    subject,
    cause_group,
    cause,
    count(*) as n_tests,
    count(distinct row(task_id, sample)) as n_solutions,
    count(*) / sum(count(*)) over (partition by subject) as share,
    {{ examples('task_id') }} as example_tasks
from {{ ref('fct_test_changes') }}
where change in ('broken', 'vanished')
group by subject, cause_group, cause
