with memberships as (
    select
        basis_id,
        counted_rule,
        case
            when smell_level is null then ['reported', 'unclassified']
            else ['reported', 'classified', 'level', 'type', 'rule']
        end as scopes,
        case
            when smell_level is null then ['all', counted_rule]
            else ['all', 'all', smell_level, smell_type, counted_rule]
        end as smells
    from {{ ref('int_basis_rules') }}
),

smells as (select distinct basis_id, counted_rule, unnest(scopes) as scope, unnest(smells) as smell from memberships)

select
    *,
    dense_rank() over (order by scope, smell)::integer as smell_id
from smells
