{{ config(materialized='batched_table') }}

{% set ways = ['edited', 'deleted', 'suppressed', 'file_removed'] %}

with tools as (select * from {{ batch_of(ref('int_repair_tools')) }}),

rules as (select * from {{ ref('int_repair_rules') }}),

followed as (
    select
        subject,
        task_id,
        sample,
        tool,
        rule,
        count(before_violation_id) as n_before,
        {% for change in ['fixed', 'persisting', 'introduced'] %}
            count(*) filter (where change = '{{ change }}') as n_{{ change }},
        {% endfor %}
        {% for way in ways %}
            count(*) filter (where change = 'fixed' and how_fixed = '{{ way }}') as n_{{ way }},
        {% endfor %}
        count(*) filter (where change = 'introduced' and role = 'source') as n_introduced_in_source,
        count(before_violation_id) filter (where regexp_matches(unknown_reason, '^the repair (emptied|broke) '))
            as n_destroyed,
        count(*) filter (where change = 'unknown' and before_violation_id is null) as n_unknown_after
    from {{ kept_changes(batch_of(ref('fct_violation_changes'))) }}
    group by all
),

matrix_sides as (
    select *, unnest([before_solution_id, after_solution_id]) as solution_id
    from tools
    where is_count_only
),

matrix_counts as (
    select
        sides.subject,
        sides.task_id,
        sides.sample,
        sides.tool,
        counts.rule,
        sides.is_compared and rules.is_comparable as is_known,
        {{ total('counts.n_violations', 'sides.solution_id = sides.before_solution_id') }} as n_before,
        {{ total('counts.n_violations', 'sides.solution_id = sides.after_solution_id') }} as n_after
    from matrix_sides as sides
    inner join {{ ref('fct_rule_counts') }} as counts
        on sides.solution_id = counts.solution_id and sides.tool = counts.tool
    inner join rules on sides.subject = rules.subject and sides.tool = rules.tool and counts.rule = rules.rule
    group by all
),

-- Counts show only the net change: at least this many went, or came.
counted as (
    select
        * exclude (is_known, n_after),
        if(is_known, least(n_before, n_after), 0) as n_persisting,
        if(is_known, n_before - n_persisting, 0) as n_fixed,
        if(is_known, n_after - n_persisting, 0) as n_introduced,
        n_introduced as n_introduced_in_source,
        {% for way in ways %}
            0 as n_{{ way }},
        {% endfor %}
        if(is_known, 0, n_after) as n_unknown_after
    from matrix_counts
),

counts as (
    select * from followed
    union all by name
    select * from counted
)

select
    counts.*,
    counts.n_before - counts.n_fixed - counts.n_persisting as n_unknown,
    if(tools.is_wrecked and rules.is_comparable, n_unknown, coalesce(counts.n_destroyed, 0)) as n_wrecked,
    tools.is_before_analysed,
    tools.is_compared and rules.is_comparable as is_compared,
    tools.is_count_only,
    rules.is_target,
    rules.is_layout
from counts
inner join tools using (subject, task_id, sample, tool)
inner join rules using (subject, tool, rule)
