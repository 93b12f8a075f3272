with taxonomy as (select * from {{ ref('stg_taxonomy') }}),

excluded as (
    select
        {{ setting_list('exclude.tools') }} as tools,
        coalesce(list(lower(value)), []) as names
    from {{ ref('stg_raw__settings') }}
    -- A rule that study.toml calls by another of its names has its stored name beside it.
    where key = 'exclude.rules' or starts_with(key, 'stored_as.')
),

rules as (
    select tool, rule from taxonomy
    union
    select tool, rule from {{ ref('fct_violations') }}
    union
    select tool, rule from {{ ref('stg_matrix_columns') }} where role = 'rule'
)

select
    rules.tool,
    rules.rule,
    taxonomy.canonical_rule,
    taxonomy.smell_type,
    taxonomy.smell_level,
    list_contains(excluded.tools, rules.tool) as is_tool_excluded,
    list_contains(excluded.tools, rules.tool) or list_has_any(
        excluded.names, [lower(rules.rule), lower(rules.tool || ':' || rules.rule), lower(taxonomy.canonical_rule)]
    ) as is_excluded,
    case when taxonomy.rule is null and {{ setting('taxonomy.mode') }} = 'extend' then seed.edition end as needs_edition
from rules
cross join excluded
left join taxonomy on rules.tool = taxonomy.tool and rules.rule = taxonomy.rule
left join {{ ref('smell_taxonomy') }} as seed on rules.tool = seed.tool and rules.rule = seed.rule
