with subjects as (select * from {{ ref('dim_subjects') }} where is_patch and not is_excluded),

baseline as (select max(subject) as subject from subjects where role = 'baseline'),

-- A resolved slice holds a subject's own patches of that kind, beside all of the other side's.
sliced as (
    select
        judged.*,
        unnest(
            case pairs.is_resolved
                when true then ['all', 'resolved'] when false then ['all', 'unresolved'] else ['all']
            end
        ) as slice
    from {{ ref('int_patch_roles') }} as judged
    inner join {{ ref('int_repair_sides') }} as pairs on judged.solution_id = pairs.after_solution_id
),

tasks as (
    select subject, task_id, role, slice, count(*) as n_samples, sum(n_lines) / count(*) as n_lines
    from sliced
    group by all
),

task_values as (
    select
        sliced.subject,
        sliced.task_id,
        sliced.role,
        sliced.slice,
        counts.scope,
        counts.smell,
        sum(counts.n_introduced) / tasks.n_samples as introduced,
        sum(counts.n_fixed) / tasks.n_samples as fixed
    from sliced
    inner join {{ ref('int_patch_counts') }} as counts using (solution_id, role)
    inner join tasks using (subject, task_id, role, slice)
    group by sliced.subject, sliced.task_id, sliced.role, sliced.slice, counts.scope, counts.smell, tasks.n_samples
),

matchups as (
    select 'baseline' as kind, subjects.subject, baseline.subject as against
    from subjects
    cross join baseline
    union all
    select 'pair' as kind, own.subject, other.subject as against
    from subjects as own
    inner join subjects as other on own.subject < other.subject
    where own.role != 'baseline' and other.role != 'baseline'
),

scenarios as (
    select task_id, dimension, scenario, 'all' as slice
    from {{ ref('task_scenarios') }}
    where bin_number is null
    union all
    select task_id, 'resolved' as dimension, slice as scenario, slice
    from tasks
    where slice != 'all'
    group by all
),

paired as (
    select
        matchups.*,
        scenarios.dimension,
        scenarios.scenario,
        own.role,
        own.slice,
        own.task_id,
        own.n_lines,
        other.n_lines as other_n_lines
    from matchups
    inner join tasks as own on matchups.subject = own.subject
    inner join scenarios on own.task_id = scenarios.task_id and own.slice = scenarios.slice
    left join tasks as other
        on
            matchups.against = other.subject and own.task_id = other.task_id and own.role = other.role
            and other.slice = 'all'
    where
        (other.subject is not null or matchups.against is null)
        and (matchups.kind = 'baseline' or scenarios.dimension = 'all')
),

-- The totals always have a row, and a finer smell only where either side has it.
smells as (
    select
        kind, subject, against, dimension, scenario, role,
        unnest(['reported', 'classified']) as scope, 'all' as smell
    from paired
    union
    select
        paired.kind, paired.subject, paired.against, paired.dimension, paired.scenario, paired.role,
        task_values.scope, task_values.smell
    from (select *, unnest([[subject, slice], [against, 'all']]) as side from paired where kind = 'baseline') as paired
    inner join task_values
        on
            (paired.side[1], paired.side[2], paired.task_id, paired.role)
            = (task_values.subject, task_values.slice, task_values.task_id, task_values.role)
    where
        task_values.scope != 'rule' or paired.dimension = 'all'
        or {{ setting('statistics.rules_by_scenario', 'boolean') }}
),

series as (
    select
        smells.*,
        count(*) as n_tasks,
        {% for side in ['own', 'other'] %}
            {% for measure in ['introduced', 'fixed'] %}
                list(coalesce({{ side }}.{{ measure }}, 0) order by paired.task_id) as {{ side }}_{{ measure }},
            {% endfor %}
        {% endfor %}
        list(paired.n_lines order by paired.task_id) as own_lines,
        list(coalesce(paired.other_n_lines, 0) order by paired.task_id) as other_lines
    from smells
    inner join paired
        on
            (smells.kind, smells.subject, smells.dimension, smells.scenario, smells.role)
            = (paired.kind, paired.subject, paired.dimension, paired.scenario, paired.role)
            and smells.against is not distinct from paired.against
    left join task_values as own
        on
            (paired.subject, paired.task_id, paired.role, paired.slice, smells.scope, smells.smell)
            = (own.subject, own.task_id, own.role, own.slice, own.scope, own.smell)
    left join task_values as other
        on
            (paired.against, paired.task_id, paired.role, 'all', smells.scope, smells.smell)
            = (other.subject, other.task_id, other.role, other.slice, other.scope, other.smell)
    group by all
)

select
    *,
    case
        when against is null then 'the study has no baseline'
        when against = subject then 'it is the baseline'
        when n_tasks < {{ setting('statistics.min_tasks', 'integer') }} then 'too few tasks'
    end as why_no_statistics,
    {{ setting('statistics.seed', 'bigint') }} as seed,
    {{ setting('statistics.resamples', 'bigint') }} as resamples
from series
