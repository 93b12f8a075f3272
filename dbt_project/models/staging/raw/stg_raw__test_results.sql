select * from {{ source('raw', 'test_results') }}
