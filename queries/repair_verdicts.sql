-- What did a repair do to each solution?
-- $subject =
-- $verdict =
select subject, task_id, sample, verdict, n_targets, n_targets_fixed, n_new, n_tests_lost, n_working_statements_deleted
from repair_verdicts
where subject = coalesce($subject, subject) and verdict = coalesce($verdict, verdict)
order by subject, verdict, task_id, sample
