with solutions as (
    select
        *,
        -- Python has no step between parsing and running.
        coalesce(compiles, case when language = 'python' then parses end) as builds
    from {{ ref('fct_solutions') }}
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
    after_side.builds is false and before_side.builds is not false
    and before_side.solution_id is not null and after_side.answer_status != 'errored' as stopped_compiling,
    coalesce(after_side.answer_status in ('empty', 'refused', 'truncated') or not after_side.parses, false)
    and coalesce(before_side.parses, before_side.answer_status in ('complete', 'unknown'), false) as is_wrecked
from {{ ref('int_repair_pairs') }} as pairs
left join solutions as before_side on pairs.before_solution_id = before_side.solution_id
left join solutions as after_side on pairs.after_solution_id = after_side.solution_id
