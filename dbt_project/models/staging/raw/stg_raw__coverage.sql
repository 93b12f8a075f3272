select * from {{ source('raw', 'coverage') }}
