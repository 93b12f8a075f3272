select * from {{ source('raw', 'report_links') }}
