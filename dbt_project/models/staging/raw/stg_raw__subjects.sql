select * from {{ source('raw', 'subjects') }}
