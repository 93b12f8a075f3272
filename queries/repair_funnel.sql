-- How many solutions get through each step to a safe fix?
select subject, step, n_passed, n_failed, n_unknown
from repair_funnel
anti join (from dim_subjects where repairs in (select subject from dim_subjects where role = 'base')) using (subject)
order by subject, position
