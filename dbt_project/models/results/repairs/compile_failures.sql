with stopped as (
    select * from {{ ref('int_repair_sides') }}
    where stopped_compiling
),

errors as (
    select added.*
    from {{ ref('int_added_compile_errors') }} as added
    semi join stopped using (subject, task_id, sample)
),

kinds as (
    select messages.message, arg_min(kinds.error_kind, kinds.position) as error_kind
    from (select distinct errors.message from errors) as messages
    inner join {{ ref('compile_error_kinds') }} as kinds on regexp_matches(messages.message, kinds.pattern)
    group by messages.message
),

classified as (
    select
        stopped.subject,
        stopped.task_id,
        stopped.sample,
        stopped.before_compiles,
        errors.file,
        errors.message,
        case
            when errors.message is not null then coalesce(kinds.error_kind, 'other')
            when stopped.after_answer_status in ('empty', 'refused') then 'no code'
            when not stopped.after_parses then 'syntax error'
            else 'no compiler output'
        end as error_kind,
        row_number() over (
            partition by stopped.subject, stopped.task_id, stopped.sample, errors.file
            order by errors.report_rank, errors.position
        ) = 1 as is_first
    from stopped
    left join errors using (subject, task_id, sample)
    left join kinds on errors.message = kinds.message
)

select
    subject,
    error_kind,
    count(*) filter (where is_first) as n_files,
    count(distinct row(task_id, sample, file)) as n_files_with_error,
    count(message) as n_errors,
    count(*) filter (where is_first and before_compiles is not true) as n_files_unknown_before,
    {{ examples('task_id') }} as example_tasks,
    min(message) as example_message
from classified
group by subject, error_kind
