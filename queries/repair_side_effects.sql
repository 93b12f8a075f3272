-- Which fix of a target rule tends to bring which new violation?
-- $subject =
select subject, fixed_rule, new_tool, new_rule, n_introduced, n_fixes, share_of_fixes, rate_with_fix, rate_without_fix
from fix_side_effects
anti join (from dim_subjects where repairs in (select subject from dim_subjects where role = 'base')) using (subject)
where subject = coalesce($subject, subject) and is_target
order by subject, is_layout, n_introduced desc, n_solutions_with_both desc, fixed_tool, fixed_rule, new_tool, new_rule
