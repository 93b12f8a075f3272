-- A column means the same in every edition, so only the first one and the study's own rows name columns.
with taxonomy as (select * from {{ ref('stg_taxonomy') }} where coalesce(edition, 1) = 1),

-- Every name that a rule goes by. A name that two tools share goes to the first.
spellings as (
    select
        tool,
        rule,
        tool_order,
        unnest([label, canonical_rule, rule, tool || rule]) as spelling
    from taxonomy
),

rules_by_name as (
    select
        {{ name_key('spelling') }} as name_key,
        tool,
        rule
    from spellings
    qualify row_number() over (partition by name_key order by tool_order, tool, rule) = 1
),

matrix_columns as (
    select
        report_id,
        position,
        trim(label) as label,
        {{ name_key('label') }} as name_key,
        -- "Total", "TotalSmells", "design total": split camel case, then look for the word.
        regexp_matches(
            lower(regexp_replace(label, '([a-z])([A-Z])', '\1 \2', 'g')),
            '^\s*(total|sum\s*$|all\s*$)|(^|[^a-z])(sub)?totals?([^a-z]|$)'
        ) as is_total
    from {{ source('raw', 'matrix_columns') }}
)

select
    matrix_columns.report_id,
    matrix_columns.position,
    matrix_columns.label,
    coalesce(rules_by_name.tool, 'unknown') as tool,
    coalesce(rules_by_name.rule, matrix_columns.label) as rule,
    case
        when rules_by_name.rule is not null then 'rule'
        when regexp_full_match(matrix_columns.name_key, '(unnamed\d*)?') then 'unnamed'
        when matrix_columns.is_total then 'total'
        else 'rule'
    end as role
from matrix_columns
left join rules_by_name on matrix_columns.name_key = rules_by_name.name_key
