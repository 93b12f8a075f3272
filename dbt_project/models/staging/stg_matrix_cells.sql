with matrix_rows as (
    select
        matrix_rows.report_id,
        solutions.solution_id,
        matrix_rows.counts
    from {{ source('raw', 'matrix_rows') }} as matrix_rows
    inner join {{ source('raw', 'reports') }} as reports on matrix_rows.report_id = reports.report_id
    inner join {{ source('raw', 'files') }} as files on reports.file_id = files.file_id and files.role = 'report'
    inner join {{ source('raw', 'solutions') }} as solutions
        on
            files.subject = solutions.subject
            and matrix_rows.task_id = solutions.task_id
            and matrix_rows.sample = solutions.sample
)

select
    matrix_rows.report_id,
    matrix_rows.solution_id,
    matrix_columns.label,
    matrix_columns.role,
    matrix_columns.tool,
    matrix_columns.rule,
    coalesce(
        matrix_rows.counts[matrix_columns.position],
        case when {{ setting('blank_counts') }} = 'zero' then 0 end
    ) as n_violations
from matrix_rows
inner join {{ ref('stg_matrix_columns') }} as matrix_columns on matrix_rows.report_id = matrix_columns.report_id
