select
    subject,
    attribute,
    value,
    source
from {{ ref('stg_raw__attributes') }}
qualify
    row_number() over (
        partition by subject, attribute
        order by list_position(['study.toml', 'settings', 'records'], source)
    ) = 1
