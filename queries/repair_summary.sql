-- What did each repair fix, how much of that was safe, what still passes, and what did it add?
select subject, n_targets, n_unknown_fate, fix_rate, safe_fix_rate, safe_fix_rate_at_most, n_tests, pass_rate,
    solution_pass_rate, n_gutted,
    columns('^(n_needless_changes|n_new|new_finding_rate)$')  -- the first release's marts lack the last two
from safe_fix_rates
join repair_pass_rates using (subject)
join (select subject, n_unknown as n_unknown_fate from fix_rates where scope = 'target') using (subject)
anti join (from dim_subjects where repairs in (select subject from dim_subjects where role = 'base')) using (subject)
order by subject
