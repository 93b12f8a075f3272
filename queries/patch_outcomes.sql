-- How many patches resolved their task, and how many added findings to source files? (n_missing had no prediction)
-- $subject =
select subject, outcome, count(*) as n_patches, count(*) filter (where status = 'missing') as n_missing
from fct_patches
where subject = coalesce($subject, subject)
group by subject, outcome
order by subject, outcome
