-- How many findings did each repair fix, per rule and overall? (rules=all adds the rules it does not aim at)
-- $subject =
-- $rules = target
select subject, scope, tool, rule, n_before, n_fixed, n_unknown, fix_rate, paper_fix_rate,
    n_edited, n_deleted, n_suppressed, n_file_removed
from fix_rates
anti join (from dim_subjects where repairs in (select subject from dim_subjects where role = 'base')) using (subject)
where subject = coalesce($subject, subject) and (scope != 'rule' or is_target or $rules = 'all')
order by subject, scope = 'rule', n_before desc, scope, sorald_position, tool, rule
