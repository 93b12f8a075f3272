select * from {{ source('raw', 'patch_files') }}
