-- How many solutions get through each step to a safe fix?
select subject, step, n_passed, n_failed, n_unknown from repair_funnel order by subject, position
