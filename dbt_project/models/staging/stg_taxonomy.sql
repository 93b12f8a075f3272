with own as (
    select
        smell_level,
        smell_type,
        canonical_rule,
        label,
        tool,
        rule,
        position - 1000000 as tool_order,
        null::integer as edition,
        []::varchar[] as overlapped_rules
    from {{ source('raw', 'taxonomy') }}
),

own_types as (select distinct smell_type, smell_level from own),

own_rules as (select distinct canonical_rule, smell_type from own),

-- A study that moves one tool's rule moves the whole canonical rule, so that it keeps one type.
seeded as (
    select
        coalesce(own_types.smell_level, seed.smell_level) as smell_level,
        coalesce(own_rules.smell_type, seed.smell_type) as smell_type,
        seed.canonical_rule,
        seed.label,
        seed.tool,
        seed.rule,
        seed.tool_order,
        seed.edition,
        coalesce(string_split(seed.overlapped_rules, ' '), []) as overlapped_rules
    from {{ ref('smell_taxonomy') }} as seed
    anti join own on seed.tool = own.tool and seed.rule = own.rule
    left join own_rules on seed.canonical_rule = own_rules.canonical_rule
    left join own_types on coalesce(own_rules.smell_type, seed.smell_type) = own_types.smell_type
    where
        {{ setting('taxonomy.mode') }} = 'extend'
        and seed.edition <= coalesce({{ setting('taxonomy.edition', 'integer') }}, 1)
)

select * from own
union all
select * from seeded
