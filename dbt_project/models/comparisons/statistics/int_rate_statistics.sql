select
    questions.group_id,
    questions.smell_id,
    questions.without_smell_id,
    questions.is_per_line,
    tests.ci_low,
    tests.ci_high,
    tests.p_value,
    tests.effect_size,
    tests.n_tasks_differing,
    case
        when questions.why_untested is not null then questions.why_untested
        when questions.is_baseline_zero then 'no interval: the baseline never has this smell'
        when tests.ci_low is null then 'no interval: the baseline has this smell in too few tasks'
    end as why_no_statistics
from {{ ref('int_rate_questions') }} as questions
left join {{ ref('int_rate_tests') }} as tests using (group_id, smell_id, without_smell_id, is_per_line)
