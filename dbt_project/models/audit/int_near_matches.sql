{{ config(materialized='batched_table', schema='intermediate') }}

with solutions as (select * from {{ batch_of(ref('int_independent_solutions')) }}),

cells as (
    select solution_id, rule, md5_number_lower(concat_ws(':', tool, rule, n_violations)) as cell_hash
    from {{ batch_of(ref('fct_rule_counts')) }}
),

solution_rows as (
    select solutions.*, coalesce(bit_xor(cells.cell_hash), 0) as row_hash, count(cells.rule) as n_rules
    from solutions
    left join cells on solutions.solution_id = cells.solution_id
    group by all
),

-- Each row whole, and without each of its rules in turn.
variants as (
    select subject, task_id, sample, null as rule, row_hash, n_rules from solution_rows
    union all
    select
        solution_rows.subject,
        solution_rows.task_id,
        solution_rows.sample,
        cells.rule,
        xor(solution_rows.row_hash, bit_xor(cells.cell_hash)) as row_hash,
        solution_rows.n_rules - count(*) as n_rules
    from solution_rows
    inner join cells on solution_rows.solution_id = cells.solution_id
    group by
        solution_rows.subject, solution_rows.task_id, solution_rows.sample, cells.rule, solution_rows.row_hash,
        solution_rows.n_rules
)

-- `rule` is the one that two rows differ in; empty where they are equal.
select
    one.subject,
    other.subject as other_subject,
    one.task_id,
    one.sample,
    min(coalesce(one.rule, other.rule, '')) as rule,
    arg_max(one.row_hash, (one.n_rules, one.row_hash)) as row_hash,
    max(one.n_rules) as n_rules
from variants as one
inner join variants as other
    on one.task_id = other.task_id and one.sample = other.sample and one.row_hash = other.row_hash
where one.subject < other.subject and coalesce(one.rule = other.rule, true)
group by one.subject, other.subject, one.task_id, one.sample
