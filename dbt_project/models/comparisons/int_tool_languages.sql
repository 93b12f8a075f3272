select distinct analyses.tool, solutions.language
from {{ ref('fct_analyses') }} as analyses
inner join {{ ref('fct_solutions') }} as solutions on analyses.solution_id = solutions.solution_id
-- An answer that was cut off fails under every tool, whatever its language.
where
    analyses.status != 'not_run'
    and solutions.answer_status is distinct from 'truncated'
    and solutions.left_out_reason is null
