with pairs as (select * from {{ ref('int_repair_pairs') }}),

files as (
    select * exclude (fates)
    from {{ ref('int_alignments') }}
    -- Findings that name no file, or one that is not source code, have a row there too.
    where coalesce(before_file, after_file) is not null
    qualify status is not null or count(status) over (partition by after_solution_id) = 0
)

select
    pairs.subject,
    pairs.task_id,
    pairs.sample,
    pairs.before_solution_id,
    pairs.after_solution_id,
    files.before_file,
    files.after_file,
    files.status,
    files.n_tokens_before,
    files.n_tokens_after,
    files.n_tokens_deleted,
    files.n_tokens_added,
    files.n_statements_before,
    files.n_statements_after,
    files.n_statements_deleted,
    files.n_working_statements_deleted
from pairs
left join files on pairs.after_solution_id = files.after_solution_id
order by pairs.subject, pairs.task_id, pairs.sample, files.before_file, files.after_file
