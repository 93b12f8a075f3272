select * from {{ source('raw', 'repair_attempts') }}
