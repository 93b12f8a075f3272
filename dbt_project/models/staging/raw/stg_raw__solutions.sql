select * from {{ source('raw', 'solutions') }}
