select * from {{ source('raw', 'solution_fields') }}
