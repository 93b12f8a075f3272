select * from {{ source('raw', 'locations') }}
