select * from {{ source('raw', 'attributes') }}
