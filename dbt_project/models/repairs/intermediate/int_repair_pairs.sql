with repairs as (select * from {{ ref('dim_subjects') }} where repairs is not null and not is_excluded),

solutions as (select * from {{ ref('fct_solutions') }}),

sides as (
    select
        repairs.subject,
        repairs.repairs,
        repairs.is_patch,
        solutions.task_id,
        solutions.sample,
        solutions.solution_id,
        solutions.subject = repairs.subject as is_after
    from repairs
    inner join solutions on solutions.subject in (repairs.subject, repairs.repairs)
    where coalesce(solutions.left_out_reason, 'subject left out') = 'subject left out'
),

pairs as (
    select
        subject,
        repairs,
        task_id,
        sample,
        max(solution_id) filter (where not is_after) as before_solution_id,
        max(solution_id) filter (where is_after) as after_solution_id,
        is_patch
    from sides
    group by subject, repairs, task_id, sample, is_patch
),

-- The base holds the files of every patch of a task. Each patch is compared with its own alone.
patched as (
    select solution_id, list(before_file) filter (where before_file is not null) as files
    from {{ ref('stg_raw__patch_files') }}
    group by solution_id
)

select
    pairs.*,
    case when pairs.is_patch then coalesce(patched.files, []) end as patched_files,
    -- Whether a file that does not parse leaves others that can still be judged.
    pairs.is_patch or coalesce(
        repaired.answer_status in ('complete', 'unknown') and repaired.n_files > len(repaired.unparsed_files), false
    ) as is_judged_by_file
from pairs
left join patched on pairs.after_solution_id = patched.solution_id
left join solutions as repaired on pairs.after_solution_id = repaired.solution_id
where pairs.after_solution_id is not null or not pairs.is_patch
