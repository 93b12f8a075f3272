with rates as (
    select *
    from {{ ref('int_tested_rates') }}
    where kind != 'pair' and vs is not null and dimension != 'correctness'
),

type_levels as (select distinct smell_type, smell_level from {{ ref('dim_rules') }}),

-- A point is a scenario, a bin or a smell type.
points as (
    select
        subject,
        against,
        case when bin_number is null then 'scenarios' else 'bins' end as points,
        dimension,
        scope,
        scenario as point,
        bin_number,
        vs,
        baseline_vs,
        increase_rate
    from rates
    where dimension != 'all' and scope in ('reported', 'classified')
    union all by name
    select
        rates.subject,
        rates.against,
        'smell types' as points,
        type_levels.smell_level as dimension,
        rates.scope,
        rates.smell as point,
        rates.vs,
        rates.baseline_vs,
        rates.increase_rate
    from rates
    inner join type_levels on rates.smell = type_levels.smell_type
    where rates.dimension = 'all' and rates.scope = 'type'
),

overall_values as (
    select * from {{ ref('int_task_values') }} as task_values
    semi join rates on task_values.smell_id = rates.smell_id and rates.scope in ('reported', 'classified')
),

tasks as (
    select
        rates.subject,
        rates.scope,
        tasks.task_id,
        coalesce(task_values.value, 0) as vs
    from rates
    inner join {{ ref('int_comparisons') }} as comparisons on rates.comparison_id = comparisons.comparison_id
    inner join {{ ref('int_scenario_tasks') }} as tasks on rates.group_id = tasks.group_id
    left join overall_values as task_values
        on
            comparisons.basis_id = task_values.basis_id
            and rates.subject = task_values.subject
            and tasks.task_id = task_values.task_id
            and tasks.slice = task_values.slice
            and rates.smell_id = task_values.smell_id
    where rates.dimension = 'all' and rates.scope in ('reported', 'classified') and tasks.is_paired
),

pairs as (
    {% for x, y in [
        ('baseline_vs', 'vs'), ('baseline_vs', 'increase_rate'), ('bin_number', 'vs'), ('bin_number', 'increase_rate')
    ] %}
        select subject, points, dimension, scope, '{{ x }}' as x, '{{ y }}' as y, point, [{{ x }}, {{ y }}] as xy
        from points
        where {{ x }} + {{ y }} is not null and (subject is distinct from against or '{{ x }}' = 'bin_number')
        union all by name
    {% endfor %}
    select
        one.subject,
        other.subject as other_subject,
        one.points,
        one.dimension,
        one.scope,
        'increase_rate' as x,
        'other_increase_rate' as y,
        one.point,
        [one.increase_rate, other.increase_rate] as xy
    from points as one
    inner join points as other
        on one.points = other.points and one.dimension = other.dimension and one.point = other.point
    where
        one.points = 'smell types'
        and one.subject < other.subject
        and {{ average_subject() }} not in (one.subject, other.subject)
        and one.increase_rate + other.increase_rate is not null
    union all by name
    select
        tasks.subject,
        'tasks' as points,
        scenarios.dimension,
        tasks.scope,
        'complexity' as x,
        'vs' as y,
        tasks.task_id as point,
        [scenarios.measured, tasks.vs] as xy
    from tasks
    inner join {{ ref('task_scenarios') }} as scenarios on tasks.task_id = scenarios.task_id
    where scenarios.measured is not null
)

select
    subject,
    other_subject,
    points,
    dimension,
    scope,
    x,
    y,
    count(*) as n_points,
    list(xy[1] order by point) as xs,
    list(xy[2] order by point) as ys
from pairs
group by subject, other_subject, points, dimension, scope, x, y
