with verdicts as (select * from {{ ref('repair_verdicts') }}),

-- SQL's `and` is the rule that we want: one failed step fails, and otherwise one unknown step is unknown.
steps as (
    select subject, 0 as position, 'solutions' as step, true as so_far, true as this_step
    from verdicts
    {% for step in funnel_steps() %}
        union all
        select
            subject,
            {{ loop.index }} as position,
            '{{ step | replace("_", " ") }}' as step,
            {{ (['true'] + funnel_steps()[:loop.index0]) | join(' and ') }} as so_far,
            {{ step }} as this_step
        from verdicts
    {% endfor %}
)

select
    subject,
    position,
    step,
    count(*) filter (where so_far and this_step) as n_passed,
    count(*) filter (where so_far is not false and not this_step) as n_failed,
    count(*) filter (where (so_far and this_step) is null) as n_unknown,
    count(*) filter (where not this_step) as n_failed_alone,
    count(*) filter (where this_step is null) as n_unknown_alone
from steps
group by subject, position, step
