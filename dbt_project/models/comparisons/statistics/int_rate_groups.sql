with questions as (
    select
        group_id,
        is_per_line,
        list(smell_id order by smell_id, without_smell_id) as smells,
        list(without_smell_id order by smell_id, without_smell_id) as withouts
    from {{ ref('int_rate_questions') }}
    where why_untested is null
    group by group_id, is_per_line
),

task_numbers as (select distinct task_id, task_number from {{ ref('int_usable_solutions') }}),

members as (
    select
        group_id,
        is_per_line,
        comparison_id,
        slice,
        list(task_number order by task_number) as tasks,
        list(loc order by task_number) filter (where is_per_line) as locs,
        list(baseline_loc order by task_number) filter (where is_per_line) as baseline_locs
    from (select group_id, is_per_line from questions) as asked
    inner join {{ ref('int_scenario_tasks') }} using (group_id)
    inner join task_numbers using (task_id)
    where is_paired and (has_loc or not is_per_line)
    group by group_id, is_per_line, comparison_id, slice
)

select
    members.*,
    questions.smells,
    questions.withouts,
    comparisons.basis_id,
    comparisons.subject,
    comparisons.against,
    -- The other side brings all its samples, also where the subject's are only the correct ones.
    'all' as against_slice,
    {{ setting('statistics.seed', 'bigint') }} as seed,
    {{ setting('statistics.resamples', 'bigint') }} as resamples
from members
inner join questions using (group_id, is_per_line)
inner join {{ ref('int_comparisons') }} as comparisons using (comparison_id)
