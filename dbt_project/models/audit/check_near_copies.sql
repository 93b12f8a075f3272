{# A repair is meant to be a near copy of its original, also where it is the baseline. #}
with solutions as (
    select distinct solutions.solution_id, solutions.subject, subjects.original, solutions.task_id, solutions.sample
    from {{ ref('fct_solutions') }} as solutions
    inner join {{ ref('int_usable_solutions') }} as usable on solutions.solution_id = usable.solution_id
    inner join {{ ref('dim_subjects') }} as subjects on solutions.subject = subjects.subject
    where subjects.role != 'repair'
),

cells as (
    select solution_id, rule, md5_number_lower(concat_ws(':', tool, rule, n_violations)) as cell_hash
    from {{ ref('fct_rule_counts') }}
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
),

-- `rule` is the one that two rows differ in; null where they are equal.
matches as (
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
),

exceptions as (
    select subject, other_subject, rule
    from matches
    group by subject, other_subject, rule
    qualify row_number() over (partition by subject, other_subject order by rule = '', count(*) desc, rule) = 1
),

copies as (
    select
        exceptions.*,
        count(*) as n_copies,
        count(*) filter (where matches.rule = '') as n_equal,
        -- Rows that are nearly empty, or the same for every task, match by chance.
        count(distinct matches.row_hash) filter (where matches.n_rules >= 2) as n_patterns,
        count(*) filter (where matches.n_rules >= 2) as n_telling
    from exceptions
    inner join matches
        on
            exceptions.subject = matches.subject
            and exceptions.other_subject = matches.other_subject
            and matches.rule in ('', exceptions.rule)
    group by exceptions.subject, exceptions.other_subject, exceptions.rule
),

shared as (
    select
        one.subject,
        other.subject as other_subject,
        count(*) as n_solutions,
        {{ counted_solutions('one.solution_id', 'one.task_id') }} as solutions,
        count(*) filter (where greatest(one.n_rules, other.n_rules) >= 3) as n_rich
    from solution_rows as one
    inner join solution_rows as other on one.task_id = other.task_id and one.sample = other.sample
    where one.subject < other.subject and one.original != other.original
    group by one.subject, other.subject
)

select
    'near_copies' as check_name,
    copies.subject,
    format(
        'The counts of {} equal those of {}{} on {:,} of {}.', copies.subject, copies.other_subject,
        case when copies.rule = '' then '' else ' but for one rule, ' || copies.rule || ',' end,
        copies.n_copies, shared.solutions
    ) as seen,
    'Independent code seldom agrees so closely. If one was made from the other, they are one result, not two.'
        as effect,
    'Check that each subject''s reports come from its own code. If one repairs the other, set `repairs`.'
        as advice
from copies
inner join shared on copies.subject = shared.subject and copies.other_subject = shared.other_subject
where copies.n_copies >= 0.7 * shared.n_solutions and copies.n_telling >= 0.7 * shared.n_rich and copies.n_patterns >= 8
