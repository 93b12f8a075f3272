with rates as (select * from {{ ref('int_tested_rates') }} where kind != 'pair' and dimension = 'all'),

rules as (select distinct canonical_rule, smell_type, smell_level from {{ ref('dim_rules') }})

select
    rates.subject,
    rules.smell_level,
    rules.smell_type,
    rates.smell as rule,
    rank() over (partition by rates.subject, rules.smell_type order by rates.vs desc) as rule_rank,
    round(rates.vs * rates.n_tasks, 6) as n_violations,
    rates.vs / nullif(types.vs, 0) as weight,
    round(rates.baseline_vs * rates.n_tasks, 6) as baseline_n_violations,
    rates.vs,
    rates.baseline_vs,
    rates.increase_rate
from rates
inner join rules on rates.smell = rules.canonical_rule
inner join rates as types on rates.group_id = types.group_id and rules.smell_type = types.smell
where rates.scope = 'rule' and types.scope = 'type' and rates.vs + coalesce(rates.baseline_vs, 0) > 0
