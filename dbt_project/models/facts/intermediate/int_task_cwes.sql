with cells as (
    select
        task_id,
        -- After `CWE-79:` comes a title, which may hold numbers of its own.
        if(value ilike '%cwe%', '(?i)cwe[-_:/ ]*0*([1-9]\d*)', '(?:^|[^\d.])0*([1-9]\d*)') as pattern,
        value
    from {{ ref('stg_raw__task_values') }}
    where {{ name_key('name') }} in ('cwe', 'cwes', 'cweid')
),

numbers as (select task_id, unnest(regexp_extract_all(value, pattern, 1)) as cwe_number from cells)

select task_id, list(distinct 'CWE-' || cwe_number) as cwes
from numbers
group by task_id
