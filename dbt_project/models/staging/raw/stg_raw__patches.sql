select * from {{ source('raw', 'patches') }}
