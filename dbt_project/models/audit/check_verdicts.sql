select
    'verdicts_disagree' as check_name,
    subject,
    format(
        'The supplied verdict and the tests disagree for {}, on {}: {:,} pass only as supplied, and {:,} only by the '
        || 'tests. Tasks: {}.',
        subject, {{ counted_solutions() }},
        count(*) filter (where is_correct), count(*) filter (where is_correct_by_tests), {{ examples('task_id') }}
    ) as seen,
    'The supplied verdict counts in every table, so the pass rates are not those that the tests give.' as effect,
    'Compare is_correct with is_correct_by_tests in fct_solutions, and read the failures in fct_tests. Mend the '
    || 'tests or their limits, or remove the supplied verdicts.' as advice
from {{ ref('fct_solutions') }}
where is_correct != is_correct_by_tests and left_out_reason is null
group by subject
