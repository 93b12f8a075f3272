select * from {{ source('raw', 'enabled_rules') }}
