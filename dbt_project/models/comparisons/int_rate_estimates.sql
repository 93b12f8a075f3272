with comparisons as (select * from {{ ref('int_comparisons') }}),

tasks as (select * from {{ ref('int_scenario_tasks') }}),

scenarios as (
    select
        group_id,
        comparison_id,
        dimension,
        scenario,
        bin_number,
        count(*) filter (where is_paired) as n_tasks,
        count(*) filter (where not is_paired) as n_excluded,
        count(*) filter (where has_loc) as n_tasks_with_loc,
        {{ exact_sum('case when has_loc then loc end') }} as loc,
        {{ exact_sum('case when has_loc then baseline_loc end') }} as baseline_loc,
        flatten(list(distinct tools) filter (where is_paired)) as task_tools
    from tasks
    group by group_id, comparison_id, dimension, scenario, bin_number
),

totals as (
    select
        group_id,
        is_against,
        smell_id,
        {{ from_fixed_point('sum(total)') }} as total,
        {{ from_fixed_point('sum(total_with_loc)') }} as total_with_loc
    from {{ ref('int_rate_totals') }}
    group by group_id, is_against, smell_id
),

-- A smell that none of the compared rules can find is unknown, not zero. The two overall scopes keep a row.
findable as (
    select smells.basis_id, smells.scope, smells.smell, smells.smell_id, list(distinct rules.tool) as tools
    from {{ ref('int_smells') }} as smells
    left join {{ ref('int_basis_rules') }} as rules
        on smells.basis_id = rules.basis_id and smells.counted_rule = rules.counted_rule
    group by all
),

overall as (select distinct basis_id, unnest(['reported', 'classified']) as scope, 'all' as smell from comparisons),

smells as (
    select * from findable
    union all by name
    select overall.*
    from overall
    anti join findable on overall.basis_id = findable.basis_id and overall.scope = findable.scope
),

estimates as (
    select
        scenarios.* exclude (task_tools),
        comparisons.kind,
        comparisons.subject,
        comparisons.against,
        array_to_string(comparisons.tools, ', ') as tools,
        coalesce(smells.smell_id, case smells.scope when 'reported' then -1 else -2 end) as smell_id,
        smells.scope,
        smells.smell,
        coalesce(scenarios.task_tools, comparisons.tools) as read_by,
        list_sort(list_intersect(read_by, if(smells.scope = 'reported', read_by, smells.tools))) as finders,
        -- Nor can a tool find a smell in a language that it does not read.
        smells.smell_id is not null and (
            scenarios.dimension != 'language' or len(finders) > 0 or coalesce(own.total, other.total) is not null
        ) as is_findable,
        case when is_findable or smells.scope = 'reported' then 0 end as if_silent,
        case when comparisons.against is not null then if_silent end as if_against_silent,
        coalesce(own.total, if_silent) as total,
        coalesce(other.total, if_against_silent) as baseline_total,
        100 * coalesce(own.total_with_loc, if_silent) / nullif(scenarios.loc, 0) as vs_per_100_loc,
        100 * coalesce(other.total_with_loc, if_against_silent) / nullif(scenarios.baseline_loc, 0)
            as baseline_vs_per_100_loc
    from scenarios
    inner join comparisons on scenarios.comparison_id = comparisons.comparison_id
    inner join smells on comparisons.basis_id = smells.basis_id
    left join totals as own
        on scenarios.group_id = own.group_id and smells.smell_id = own.smell_id and not own.is_against
    left join totals as other
        on scenarios.group_id = other.group_id and smells.smell_id = other.smell_id and other.is_against
    where
        scenarios.dimension = 'all'
        or smells.scope in ('reported', 'classified', 'level', 'type')
        or (smells.scope = 'rule' and comparisons.kind = 'baseline')
)

select
    * exclude (read_by, finders, is_findable, if_silent, if_against_silent, total, baseline_total, loc, baseline_loc),
    nullif(array_to_string(finders, ', '), '') as counted_tools,
    coalesce(total, 0) / nullif(max(total) filter (where scope = 'reported') over (partition by group_id), 0)
        as share_of_findings,
    total / nullif(n_tasks, 0) as vs,
    baseline_total / nullif(n_tasks, 0) as baseline_vs,
    case when subject != against then {{ increase('total', 'baseline_total') }} end as increase_rate,
    case
        when subject != against then {{ increase('vs_per_100_loc', 'baseline_vs_per_100_loc') }}
    end as increase_rate_per_100_loc
from estimates
where is_findable or scope in ('reported', 'classified')
