with bases as (select distinct basis_id, unnest(rules) as rule_name from {{ ref('int_comparisons') }})

select
    bases.basis_id,
    rules.tool,
    rules.rule,
    rules.smell_level,
    rules.smell_type,
    coalesce(rules.canonical_rule, bases.rule_name) as counted_rule
from bases
inner join {{ ref('dim_rules') }} as rules on bases.rule_name = rules.tool || ':' || rules.rule
