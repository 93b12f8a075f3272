with solutions as (
    select
        *,
        -- Python has no step between parsing and running.
        coalesce(compiles, case when language = 'python' then parses end) as builds
    from {{ ref('fct_solutions') }}
),

added as (
    select distinct subject, task_id, sample
    from {{ ref('int_added_compile_errors') }}
    where has_errors_before
),

broken as (
    select after_solution_id, count(*) as n_files from {{ ref('int_repair_files') }}
    where is_broken
    group by after_solution_id
)

select
    pairs.*,
    {% for side in ['before', 'after'] %}
        {{ side }}_side.parses as {{ side }}_parses,
        {{ side }}_side.builds as {{ side }}_compiles,
        {{ side }}_side.is_correct as {{ side }}_is_correct,
        {{ side }}_side.correctness_source as {{ side }}_correctness_source,
    {% endfor %}
    after_side.answer_status as after_answer_status,
    after_side.n_tests_not_run as after_n_tests_not_run,
    patches.status as patch_status,
    case
        when patches.status in ('missing', 'empty', 'does_not_apply') then false
        -- A file that does not parse may be one that no test imports.
        when not pairs.is_patch or after_side.correctness_source != 'does not compile' then after_side.is_correct
    end as is_resolved,
    coalesce(broken.n_files, 0) as n_files_broken,
    case
        when pairs.is_patch then n_files_broken > 0
        when after_side.builds is not false or before_side.solution_id is null then false
        when pairs.is_judged_by_file and n_files_broken > 0 then true
        when before_side.builds is not false then true
        -- A syntax error hides some errors and sets off others, so they cannot be compared.
        when before_side.parses is not true then false
        -- Most real files lack their libraries, so neither side compiles here. The repair may still be worse.
        when not after_side.parses or after_side.answer_status in ('empty', 'refused') then true
        else added.subject is not null
    end as stopped_compiling,
    not pairs.is_judged_by_file
    and coalesce(after_side.answer_status in ('empty', 'refused', 'truncated') or not after_side.parses, false)
    and coalesce(before_side.parses, before_side.answer_status in ('complete', 'unknown'), false) as is_wrecked
from {{ ref('int_repair_pairs') }} as pairs
left join solutions as before_side on pairs.before_solution_id = before_side.solution_id
left join solutions as after_side on pairs.after_solution_id = after_side.solution_id
left join broken on pairs.after_solution_id = broken.after_solution_id
left join {{ ref('stg_raw__patches') }} as patches on pairs.after_solution_id = patches.solution_id
left join added on pairs.subject = added.subject and pairs.task_id = added.task_id and pairs.sample = added.sample
