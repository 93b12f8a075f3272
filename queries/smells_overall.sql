-- Is each subject's code smellier than the baseline's? (smell paper, RQ1)
-- $scope = classified
-- The first release's marts lack the last two columns, so they are worked out here.
with rates as (
    select *, max(vs) filter (where scope = 'reported') over (partition by subject) as reported_vs
    from (from smell_rates union all by name select null::varchar as counted_tools where false)
    where dimension = 'all'
)
select subject, smell, n_tasks, n_excluded, vs, baseline_vs, increase_rate, ci_low, ci_high, p_value,
    coalesce(vs, 0) / nullif(reported_vs, 0) as share_of_findings,
    coalesce(counted_tools, if(scope = 'reported', tools, (
        select string_agg(distinct tool, ', ' order by tool) from dim_rules
        where vs is not null and list_contains(string_split(tools, ', '), tool) and not is_excluded
            and smell_level is not null and smell in ('all', smell_level, smell_type, canonical_rule)
    ))) as counted_tools
from rates
where scope = $scope
order by smell, increase_rate nulls first, subject
