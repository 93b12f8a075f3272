-- What does each subject's code cost, and how good is it?
select subject, n_solutions, n_costed, cost_per_solution, cost_per_correct_solution, pass_rate, vs, reported_vs,
    cost_with_original, why_unknown
from subject_costs
order by cost_per_solution nulls last, subject
