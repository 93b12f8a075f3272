select * from {{ source('raw', 'task_values') }}
