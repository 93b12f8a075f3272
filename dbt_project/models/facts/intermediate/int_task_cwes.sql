with cells as (
    select
        task_id,
        -- Words may hold numbers of their own, as the title after `CWE-79:` and `OWASP A03` do.
        case
            when value ilike '%cwe%' then '(?i)cwe[-_:/ ]*0*([1-9]\d*)'
            when regexp_matches(value, '\pL') then '^0*([1-9]\d*)\b'
            else '(?:^|[^\d.])0*([1-9]\d*)'
        end as pattern,
        value
    from {{ ref('stg_raw__task_values') }}
    where {{ name_key('name') }} in ('cwe', 'cwes', 'cweid')
),

items as (select task_id, unnest(regexp_split_to_array(value, '[;,|]')) as item from cells),

numbers as (
    select task_id, unnest(regexp_extract_all(value, pattern, 1)) as cwe_number from cells
    union
    -- A list may name CWE only once, as `CWE-78, 79` does.
    select task_id, regexp_extract(item, '[1-9]\d*') as cwe_number
    from items
    where regexp_full_match(item, '\s*0*[1-9]\d*\s*')
)

select task_id, list_sort(list(distinct 'CWE-' || cwe_number)) as cwes
from numbers
group by task_id
