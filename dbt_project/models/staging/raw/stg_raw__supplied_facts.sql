select * from {{ source('raw', 'supplied_facts') }}
