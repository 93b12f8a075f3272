with rules as (select * from {{ ref('int_basis_rules') }}),

memberships as (
    select
        basis_id,
        counted_rule,
        null::varchar as only_tool,
        case
            when smell_level is null then ['reported', 'unclassified']
            else ['reported', 'classified', 'level', 'type', 'rule']
        end as scopes,
        case
            when smell_level is null then ['all', counted_rule]
            else ['all', 'all', smell_level, smell_type, counted_rule]
        end as smells
    from rules
    union all
    -- What would be lost without a tool: the findings that no other tool makes up for.
    select
        basis_id,
        counted_rule,
        tool as only_tool,
        ['reported only by', case when smell_level is not null then 'classified only by' end] as scopes,
        [tool, tool] as smells
    from rules
),

smells as (
    select distinct basis_id, counted_rule, only_tool, unnest(scopes) as scope, unnest(smells) as smell
    from memberships
)

select
    *,
    dense_rank() over (order by scope, smell)::integer as smell_id
from smells
where scope is not null
