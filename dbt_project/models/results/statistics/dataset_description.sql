with scenarios as (select * from {{ ref('task_scenarios') }}),

dimensions as (
    select
        dimension,
        count(distinct scenario) as n_scenarios,
        bool_or(bin_number is not null) as is_binned,
        bool_and(coalesce(abs(coalesce(measured, try_cast(scenario as double))) < 1e12, false)) as is_numeric
    from scenarios
    group by dimension
),

parts as (
    select scenarios.dimension, scenarios.scenario, scenarios.task_id
    from scenarios
    inner join dimensions on scenarios.dimension = dimensions.dimension
    where dimensions.n_scenarios <= 12 and not dimensions.is_binned and not dimensions.is_numeric
),

features as (
    select
        scenarios.task_id,
        scenarios.dimension as feature,
        case when not dimensions.is_numeric then scenarios.scenario end as label,
        coalesce(scenarios.measured, try_cast(scenarios.scenario as double)) as number
    from scenarios
    inner join dimensions on scenarios.dimension = dimensions.dimension
    where scenarios.dimension != 'all'
    union all by name
    select task_id, 'words in the prompt' as feature, len(regexp_extract_all(value, '\S+')) as number
    from {{ ref('stg_raw__task_values') }}
    where name = 'prompt' and not is_scenario
),

observations as (
    select parts.dimension, parts.scenario, features.feature, features.number
    from parts
    inner join features on parts.task_id = features.task_id
    where features.label is null
    union all
    select parts.dimension, parts.scenario, 'tasks per ' || features.feature as feature, count(*) as number
    from parts
    inner join features on parts.task_id = features.task_id
    where features.label is not null and parts.dimension != features.feature
    group by parts.dimension, parts.scenario, features.feature, features.label
    union all
    select dimension, scenario, 'tasks' as feature, null as number
    from parts
)

select
    dimension,
    scenario,
    feature,
    count(*) as n,
    {{ exact_mean('number') }} as mean,
    min(number) as minimum,
    max(number) as maximum
from observations
group by dimension, scenario, feature
