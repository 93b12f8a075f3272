-- Which of two repairs of one subject does better on the same solutions?
select subject, other_subject, measure, n_tasks, rate, other_rate, difference, difference_ci_low, difference_ci_high,
    p_value
from repair_head_to_head
where subject < other_subject
order by subject, other_subject, measure
