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
    case
        when after_side.builds is not false or before_side.solution_id is null then false
        when before_side.builds is not false then true
        -- A syntax error hides some errors and sets off others, so they cannot be compared.
        when before_side.parses is not true then false
        -- Most real files lack their libraries, so neither side compiles here. The repair may still be worse.
        when not after_side.parses or after_side.answer_status in ('empty', 'refused') then true
        else added.subject is not null
    end as stopped_compiling,
    coalesce(after_side.answer_status in ('empty', 'refused', 'truncated') or not after_side.parses, false)
    and coalesce(before_side.parses, before_side.answer_status in ('complete', 'unknown'), false) as is_wrecked
from {{ ref('int_repair_pairs') }} as pairs
left join solutions as before_side on pairs.before_solution_id = before_side.solution_id
left join solutions as after_side on pairs.after_solution_id = after_side.solution_id
left join added on pairs.subject = added.subject and pairs.task_id = added.task_id and pairs.sample = added.sample
