with labelled as (
    select
        subject,
        task_id,
        tool,
        is_labelled_vulnerable,
        unnest(['any', 'task_cwe']) as measure,
        unnest([n_findings > 0, n_of_task_cwe > 0]) as is_flagged
    from {{ ref('fct_solution_security') }}
    where is_labelled_vulnerable is not null
),

by_task as (
    select
        subject,
        tool,
        measure,
        task_id,
        count(*) as n_labelled,
        count(*) filter (where is_flagged) as n_flagged,
        count(*) filter (where is_labelled_vulnerable) as n_vulnerable,
        count(*) filter (where is_labelled_vulnerable and is_flagged) as n_caught
    from labelled
    where is_flagged is not null
    group by all
)

select
    subject,
    tool,
    measure,
    {% for count in ['n_labelled', 'n_flagged', 'n_vulnerable', 'n_caught'] %}
        sum(by_task.{{ count }})::bigint as {{ count }},
    {% endfor %}
    list(by_task.n_vulnerable::double order by task_id) filter (where by_task.n_vulnerable > 0) as totals,
    case
        when count(*) filter (where by_task.n_vulnerable > 0) >= {{ setting('statistics.min_tasks', 'integer') }}
            then list(by_task.n_caught::double order by task_id) filter (where by_task.n_vulnerable > 0)
    end as hits,
    null::double[] as other_hits,
    {{ setting('statistics.seed', 'bigint') }} as seed,
    {{ setting('statistics.resamples', 'bigint') }} as resamples
from by_task
group by subject, tool, measure
