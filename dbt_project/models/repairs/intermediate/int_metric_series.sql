select
    subject,
    source,
    metric,
    count(delta) as n_files,
    count(*) - count(delta) as n_unpaired,
    count(*) filter (where delta > 0) as n_increased,
    count(*) filter (where delta < 0) as n_decreased,
    median(before_value) filter (where delta is not null) as median_before,
    median(after_value) filter (where delta is not null) as median_after,
    median(delta) as median_delta,
    avg(delta) as mean_delta,
    coalesce(list(before_value order by task_id, sample, file) filter (where delta is not null), []) as before_values,
    coalesce(list(after_value order by task_id, sample, file) filter (where delta is not null), []) as after_values,
    coalesce(list(task_id order by task_id, sample, file) filter (where delta is not null), []) as task_ids
from {{ ref('fct_file_metrics') }}
group by subject, source, metric
