select * from {{ source('raw', 'solution_files') }}
