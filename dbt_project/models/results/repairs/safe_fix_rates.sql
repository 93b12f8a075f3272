with verdicts as (
    select
        subject,
        count(*) filter (where had_target) as n_solutions_with_target,
        count(*) filter (where verdict = 'safe fix') as n_solutions_safe,
        count(*) filter (where had_target and is_safe_fix is null) as n_solutions_unknown,
        count(*) filter (where is_gutted) as n_gutted,
        count(*) filter (where is_needless_change) as n_needless_changes,
        sum(n_new)::bigint as n_new
    from {{ ref('repair_verdicts') }}
    group by subject
),

estimates as (
    select * from {{ ref('int_repair_estimates') }}
    where other_subject is null
)

select
    verdicts.subject,
    coalesce(safe.n, 0) as n_targets,
    coalesce(naive.n_hits, 0) as n_fixed,
    coalesce(safe.n_hits, 0) as n_safe,
    coalesce(safe.n_unsure, 0) as n_safety_unknown,
    naive.rate as fix_rate,
    naive.ci_low as fix_ci_low,
    naive.ci_high as fix_ci_high,
    safe.rate as safe_fix_rate,
    safe.ci_low,
    safe.ci_high,
    (safe.n_hits + safe.n_unsure) / safe.n as safe_fix_rate_at_most,
    verdicts.n_solutions_with_target,
    verdicts.n_solutions_safe,
    verdicts.n_solutions_unknown,
    verdicts.n_gutted,
    verdicts.n_needless_changes,
    verdicts.n_new,
    adding.rate as new_finding_rate,
    adding.ci_low as new_finding_ci_low,
    adding.ci_high as new_finding_ci_high
from verdicts
left join estimates as naive on verdicts.subject = naive.subject and naive.measure = 'fix_rate'
left join estimates as safe on verdicts.subject = safe.subject and safe.measure = 'safe_fix_rate'
left join estimates as adding on verdicts.subject = adding.subject and adding.measure = 'new_finding_rate'
