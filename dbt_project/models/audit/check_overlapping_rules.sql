with kept as (select * from {{ ref('dim_rules') }} where not is_excluded),

overlapping as (
    select tool, rule, canonical_rule, unnest(overlapped_rules) as other_name
    from {{ ref('stg_taxonomy') }}
    semi join kept using (tool, rule)
),

pairs as (
    select overlapping.*, kept.tool as other_tool, kept.rule as other_rule
    from overlapping
    inner join kept on overlapping.other_name = kept.tool || ':' || kept.rule
    where overlapping.canonical_rule != kept.canonical_rule
),

doubled as (
    select own.violation_id, pairs.tool || ':' || pairs.rule as rule_name, pairs.other_name
    from pairs
    inner join {{ ref('fct_violations') }} as own on pairs.tool = own.tool and pairs.rule = own.rule
    inner join {{ ref('fct_violations') }} as other
        on
            (pairs.other_tool, pairs.other_rule) = (other.tool, other.rule)
            and (own.solution_id, own.file, own.start_line) = (other.solution_id, other.file, other.start_line)
)

select
    'overlapping_rules' as check_name,
    null as subject,
    format(
        '{} has {} on a line that {} also reports.',
        rule_name, {{ counted('count(distinct violation_id)', 'finding') }}, {{ examples('other_name') }}
    ) as seen,
    'The rules overlap only in part, so they are not counted as one, and those flaws may count twice.' as effect,
    format('Add "{}" to rules under [exclude], or give them one canonical_rule in taxonomy.csv.', rule_name) as advice
from doubled
group by rule_name
