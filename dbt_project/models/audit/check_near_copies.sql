with matches as (select * from {{ ref('int_near_matches') }}),

rule_counts as (select solution_id, count(*) as n_rules from {{ ref('fct_rule_counts') }} group by solution_id),

solution_rows as (
    select solutions.*, coalesce(rule_counts.n_rules, 0) as n_rules
    from {{ ref('int_independent_solutions') }} as solutions
    left join rule_counts on solutions.solution_id = rule_counts.solution_id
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
