with repairs as (
    select * from {{ ref('dim_subjects') }}
    where repairs is not null and not is_excluded
),

matchups as (
    select
        own.repairs,
        own.subject,
        other.subject as other_subject,
        unnest([
            'fix_rate', 'all_rules_fix_rate', 'safe_fix_rate', 'pass_rate', 'solution_pass_rate', 'new_finding_rate'
        ]) as measure
    from repairs as own
    inner join repairs as other on own.repairs = other.repairs and own.subject != other.subject
)

select
    matchups.repairs,
    matchups.subject,
    matchups.other_subject,
    matchups.measure,
    coalesce(estimates.n_tasks, 0) as n_tasks,
    coalesce(estimates.n, 0) as n_compared,
    estimates.rate,
    estimates.ci_low,
    estimates.ci_high,
    estimates.other_rate,
    estimates.other_ci_low,
    estimates.other_ci_high,
    estimates.rate - estimates.other_rate as difference,
    estimates.difference_ci_low,
    estimates.difference_ci_high,
    estimates.p_value,
    estimates.n_unsure as n_safety_unknown,
    estimates.other_n_unsure as other_n_safety_unknown
from matchups
left join {{ ref('int_repair_estimates') }} as estimates using (subject, other_subject, measure)
