with comparisons as (select * from {{ ref('int_comparisons') }} where kind != 'factor'),

tasks as (select * from {{ ref('int_comparison_tasks') }}),

placed as not materialized (
    select tasks.*, scenarios.dimension, scenarios.scenario, scenarios.bin_number
    from tasks
    inner join comparisons on tasks.comparison_id = comparisons.comparison_id
    inner join {{ ref('task_scenarios') }} as scenarios on tasks.task_id = scenarios.task_id
    where tasks.slice = 'all' and (comparisons.kind != 'pair' or scenarios.dimension = 'all')
    union all by name
    select *, 'correctness' as dimension, slice as scenario
    from tasks
    where slice != 'all'
),

numbered as (
    select *, row_number() over (order by comparison_id, dimension, scenario)::integer as group_id
    from (select distinct comparison_id, dimension, scenario from placed) as scenarios
)

select
    placed.*,
    numbered.group_id,
    coalesce(placed.loc is not null and (placed.baseline_loc is not null or comparisons.against is null), false)
    and placed.is_paired as has_loc
from placed
inner join numbered using (comparison_id, dimension, scenario)
inner join comparisons on placed.comparison_id = comparisons.comparison_id
