select * from {{ source('raw', 'matrix_rows') }}
