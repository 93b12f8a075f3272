-- How many solutions and findings are left at each step from reading to comparing?
select subject, step, n_solutions, n_findings, n_solutions_removed, n_findings_removed
from study_funnel
order by subject, step_number
