-- Which of two repairs of one subject does better on the same solutions? (of new_finding_rate, less is better)
select subject, other_subject, measure, n_tasks, rate, other_rate, difference, difference_ci_low, difference_ci_high,
    p_value
from repair_head_to_head
where subject < other_subject
    and (measure = 'new_finding_rate' or repairs not in (select subject from dim_subjects where role = 'base'))
order by subject, other_subject, measure
