select * from {{ source('raw', 'measures') }}
