with failures as (
    select * from {{ ref('int_failures') }}
    where kind = 'compile'
),

-- The fullest report on a solution comes first. Its id is a hash that moves with its paths, so that decides last.
reports as (
    select
        solution_id,
        report_id,
        row_number() over (
            partition by solution_id
            order by count(*) desc, list(row(file, line, message, symbol) order by position) asc, report_id asc
        ) as report_rank
    from failures
    group by solution_id, report_id
),

listed as (
    select distinct on (solution_id, file, line, message, symbol, repeated)
        *,
        -- One build saved twice lists its errors twice.
        row_number() over (partition by report_id, solution_id, file, line, message, symbol order by position)
            as repeated
    from failures
    inner join reports using (solution_id, report_id)
    order by report_rank, position
),

errors as (
    select
        *,
        -- A repair moves lines, and renumbers anonymous classes and captured types.
        regexp_replace(concat_ws(' ', message, symbol), '[#$]\d+', '', 'g') as complaint,
        case
            -- One more use of a name that was missing already is the missing library's doing.
            when symbol is not null or regexp_full_match(message, 'package \S+ does not exist') then 1
            else row_number() over (partition by solution_id, complaint order by report_rank, position)
        end as occurrence
    from listed
),

failing as (select distinct solution_id from listed)

select
    pairs.subject,
    pairs.task_id,
    pairs.sample,
    after_errors.file,
    after_errors.message,
    after_errors.report_rank,
    after_errors.position,
    failing.solution_id is not null as has_errors_before
from {{ ref('int_repair_pairs') }} as pairs
inner join errors as after_errors on pairs.after_solution_id = after_errors.solution_id
left join failing on pairs.before_solution_id = failing.solution_id
anti join errors as before_errors
    on
        pairs.before_solution_id = before_errors.solution_id
        and after_errors.complaint = before_errors.complaint
        and after_errors.occurrence = before_errors.occurrence
-- Every class has these. javac misses them only where it lacks the superclass.
where
    failing.solution_id is null
    or not regexp_full_match(
        coalesce(after_errors.symbol, ''),
        'variable super|method (getClass|hashCode|toString|notify|notifyAll|wait)\(\)|method equals\([^,]+\)'
    )
