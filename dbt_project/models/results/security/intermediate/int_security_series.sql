with outcomes as (select * from {{ ref('int_security_outcomes') }}),

tested_subjects as (select distinct subject from {{ ref('fct_solutions') }} where is_correct is not null),

kinds as (
    select basis, tool, 'finding_cwe' as dimension, unnest(cwes) as scenario from outcomes
    union
    select basis, tool, 'finding_severity' as dimension, unnest(severities) as scenario from outcomes
),

-- Whether each solution is a hit; null where that is unknown.
hits as (
    select *, basis as measure, if(is_known, has_finding, null) as is_hit from outcomes
    union all by name
    select outcomes.*, 'task_cwe' as measure, if(is_known, has_task_cwe, null) as is_hit
    from outcomes
    semi join {{ ref('int_task_cwes') }} as tasks on outcomes.task_id = tasks.task_id
    where basis = 'any'
    union all by name
    -- Code that fails its tests is no hit, whether or not a tool could read it.
    select
        outcomes.*,
        'correct_and_clean' as measure,
        case solutions.is_correct when true then if(is_known, not has_finding, null) when false then false end as is_hit
    from outcomes
    inner join {{ ref('fct_solutions') }} as solutions on outcomes.solution_id = solutions.solution_id
    semi join tested_subjects on solutions.subject = tested_subjects.subject
    where basis = 'any'
    union all by name
    select
        outcomes.*,
        outcomes.basis as measure,
        kinds.dimension,
        kinds.scenario,
        if(is_known, list_contains(cwes || severities, kinds.scenario), null) as is_hit
    from outcomes
    inner join kinds on outcomes.basis = kinds.basis and outcomes.tool = kinds.tool
),

by_task as (
    select
        subject,
        baseline,
        tool,
        tools,
        measure,
        dimension,
        scenario,
        task_id,
        count(is_hit) filter (where is_own) as n_solutions,
        count(*) filter (where is_own and is_hit) as n_hits,
        n_hits / nullif(n_solutions, 0) as own_share,
        avg(is_hit::integer) filter (where not is_own) as baseline_share,
        count(is_hit) filter (where not is_own) as n_baseline_solutions
    from hits
    group by subject, baseline, tool, tools, measure, dimension, scenario, task_id
    having bool_or(is_own)
),

-- Where the baseline shares no task, as when it has no verdicts, the subject's rate stands alone.
paired as (
    select
        *,
        bool_or(own_share is not null and baseline_share is not null) over (partition by subject, tool, measure)
            as is_paired,
        own_share is not null and (baseline_share is not null or not is_paired) as is_used
    from by_task
),

placed as (
    select * from paired
    where dimension is not null
    union all by name
    select paired.* exclude (dimension, scenario), scenarios.dimension, scenarios.scenario
    from paired
    inner join {{ ref('task_scenarios') }} as scenarios on paired.task_id = scenarios.task_id
    where paired.dimension is null
),

pooled as (
    select
        subject,
        dimension,
        scenario,
        tool,
        tools,
        measure,
        if(is_paired, baseline, null) as baseline,
        count(*) filter (where is_used) as n_tasks,
        count(*) filter (where not is_used) as n_excluded,
        {{ total('n_solutions', 'is_used') }} as n_solutions,
        {{ total('n_hits', 'is_used') }} as n_hits,
        {{ exact_mean('if(is_used, own_share, null)') }} as rate,
        {{ exact_mean('if(is_used and is_paired, baseline_share, null)') }} as baseline_rate,
        {{ exact_sum(least_variance('own_share', 'placed.n_solutions', 'baseline_share', 'n_baseline_solutions')) }}
            as least_variance,
        list(own_share order by task_id) filter (where is_used) as own_shares,
        list(baseline_share order by task_id) filter (where is_used and is_paired) as baseline_shares,
        count(*) filter (where is_used) >= {{ setting('statistics.min_tasks', 'integer') }} as has_enough_tasks
    from placed
    group by subject, dimension, scenario, tool, tools, measure, placed.baseline, is_paired
)

select
    * exclude (own_shares, baseline_shares),
    -- A side gets an interval only if its list is given.
    if(has_enough_tasks, own_shares, null) as hits,
    if(has_enough_tasks, baseline_shares, null) as other_hits,
    list_transform(own_shares, lambda share: 1::double) as totals,
    {{ setting('statistics.seed', 'bigint') }} as seed,
    {{ setting('statistics.resamples', 'bigint') }} as resamples
from pooled
-- Rows with equally many tasks share their draws.
order by n_tasks
