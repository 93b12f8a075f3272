-- A repair is meant to be a near copy of its original, also where it is the baseline.
select distinct solutions.solution_id, solutions.subject, subjects.original, solutions.task_id, solutions.sample
from {{ ref('fct_solutions') }} as solutions
inner join {{ ref('int_usable_solutions') }} as usable on solutions.solution_id = usable.solution_id
inner join {{ ref('dim_subjects') }} as subjects on solutions.subject = subjects.subject
where subjects.role != 'repair'
