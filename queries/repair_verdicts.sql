-- What did a repair do to each solution? A patch has its outcome in place of a verdict.
-- $subject =
-- $verdict =
with patches as (from dim_subjects where repairs in (select subject from dim_subjects where role = 'base')),
-- The first release's marts have no outcome.
verdicts as (from repair_verdicts union all by name select null::varchar as outcome where false),
shown as (
    from verdicts anti join patches using (subject)
    union all by name
    select subject, task_id, sample, outcome as verdict, n_new, n_tests_lost, n_working_statements_deleted
    from verdicts semi join patches using (subject)
)
select subject, task_id, sample, verdict, n_targets, n_targets_fixed, n_new, n_tests_lost, n_working_statements_deleted
from shown
where subject = coalesce($subject, subject) and verdict = coalesce($verdict, verdict)
order by subject, verdict, task_id, sample
