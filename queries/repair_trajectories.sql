-- How do smells and correctness move from one round of a repair to the next?
select chain, round, subject, n_tasks, n_excluded, vs, reported_vs, n_fixed, n_introduced, pass_rate
from repair_trajectories
order by chain, round
