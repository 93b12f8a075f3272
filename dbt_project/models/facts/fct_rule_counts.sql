{{ config(materialized='batched_table') }}

with counts as (
    select
        solution_id,
        tool,
        rule,
        count(*) as n_violations
    from {{ batch_of(ref('fct_violations')) }}
    where not (is_in_prompt and {{ setting('exclude.prompt_lines', 'boolean') }})
    group by all
    union all
    select
        solution_id,
        tool,
        rule,
        n_violations
    from {{ ref('stg_matrix_cells') }}
    where role = 'rule' and n_violations > 0
)

select
    solutions.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    counts.tool,
    counts.rule,
    -- A matrix beside the reports it was made from must not double them.
    max(counts.n_violations) as n_violations
from counts
inner join {{ batch_of(ref('stg_raw__solutions')) }} as solutions on counts.solution_id = solutions.solution_id
group by all
