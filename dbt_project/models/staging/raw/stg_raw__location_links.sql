select * from {{ source('raw', 'location_links') }}
