with sides as (select * from {{ ref('int_compared_sides') }}),

-- A task's gap is the share of its samples that cannot be used, or all of it where there is none.
gaps as (
    select
        sides.comparison_id,
        sides.side,
        sides.other_side,
        tasks.task_id,
        count(solutions.solution_id) as n_solutions,
        count(solutions.solution_id) filter (where usable.solution_id is null and solutions.left_out_reason is null)
            as n_unusable,
        case when n_solutions = 0 then 1 else n_unusable / n_solutions end as gap
    from sides
    inner join {{ ref('int_comparison_tasks') }} as tasks
        on sides.comparison_id = tasks.comparison_id and tasks.slice = 'all'
    left join {{ ref('fct_solutions') }} as solutions
        on sides.side = solutions.subject and tasks.task_id = solutions.task_id
    left join {{ ref('int_usable_solutions') }} as usable
        on sides.basis_id = usable.basis_id and solutions.solution_id = usable.solution_id and usable.slice = 'all'
    group by sides.comparison_id, sides.side, sides.other_side, tasks.task_id
),

totals as (
    select
        comparison_id,
        side,
        other_side,
        count(*) as n_tasks,
        {{ exact_sum('gap') }} as missing,
        format(
            '{} has no solution for {:,} of {}, and {:,} of its {} failed or went unanalysed',
            side, count(*) filter (where n_solutions = 0), {{ counted('count(*)', 'task') }},
            sum(n_unusable)::bigint, {{ counted('sum(n_solutions)', 'solution') }}
        ) as told
    from gaps
    group by comparison_id, side, other_side
)

select
    'uneven_gaps' as check_name,
    own.side as subject,
    format(
        '{}. With each task weighing the same, it lacks {:.1f}%, against {:.1f}% for {}.',
        own.told, 100 * own.missing / own.n_tasks, 100 * other.missing / own.n_tasks, other.side
    ) as seen,
    'They are left out. If they are its worst solutions or the hardest tasks, the rest flatter it.' as effect,
    'See fct_analyses for the reasons. Analyse what was missed, and report how many remain.' as advice
from totals as own
inner join totals as other on own.comparison_id = other.comparison_id and own.other_side = other.side
where
    (own.missing - other.missing >= greatest(2, 0.1 * own.n_tasks))
    -- A smaller gap counts when it is three standard errors wide.
    or (own.missing - other.missing >= greatest(0.02 * own.n_tasks, 3 * sqrt(own.missing + other.missing)))
