with sides as (select * from {{ ref('int_compared_sides') }}),

files as (
    select
        solution_id,
        case
            when len(prompt_line_numbers) = 0 then []
            else list_select(regexp_split_to_array(code, '\r\n?|\n'), prompt_line_numbers)
        end as copied
    from {{ ref('stg_raw__solution_files') }}
),

prompt_lines as (
    select solution_id, sum(len([line for line in copied if regexp_matches(line, '\S')])) as n_lines
    from files
    group by solution_id
),

by_task as (
    select sides.comparison_id, sides.side, sides.other_side, tasks.task_id, avg(prompt_lines.n_lines) as n_lines
    from sides
    inner join {{ ref('int_comparison_tasks') }} as tasks on sides.comparison_id = tasks.comparison_id
    inner join {{ ref('int_usable_solutions') }} as usable
        on sides.basis_id = usable.basis_id and sides.side = usable.subject and tasks.task_id = usable.task_id
    inner join prompt_lines on usable.solution_id = prompt_lines.solution_id
    where tasks.slice = 'all' and tasks.is_paired and usable.slice = 'all' and not sides.is_repair
    group by sides.comparison_id, sides.side, sides.other_side, tasks.task_id
),

means as (
    select comparison_id, side, other_side, {{ exact_sum('n_lines') }} / count(*) as n_lines
    from by_task
    group by comparison_id, side, other_side
)

select
    'prompt_lines_differ' as check_name,
    fewer.side as subject,
    format(
        'A solution of {} holds {:.1f} lines of its prompt on average, against {:.1f} for {}.',
        fewer.side, fewer.n_lines, more.n_lines, more.side
    ) as seen,
    case
        when {{ setting('exclude.prompt_lines', 'boolean') }}
            then format('Findings on these lines are left out, but count where {} reworded the prompt.', fewer.side)
        else format('Findings on these lines count, so {} answers for more code that it did not write.', more.side)
    end as effect,
    'Read a few solutions of each side, and see is_in_prompt in fct_violations. Report the result with and without '
    || '`prompt_lines = true` under [exclude].' as advice
from means as fewer
inner join means as more on fewer.comparison_id = more.comparison_id and fewer.other_side = more.side
where more.n_lines - fewer.n_lines >= greatest(2, 0.25 * more.n_lines)
