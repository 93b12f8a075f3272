with tests as (
    select
        subject,
        count(*) filter (where change = 'still_passes') as n_still_pass,
        count(*) filter (where change = 'broken') as n_broken,
        count(*) filter (where change = 'vanished') as n_vanished,
        count(*) filter (where change = 'unknown' and before_outcome = 'passed') as n_unknown,
        count(*) filter (where change = 'mended') as n_mended,
        count(*) filter (where cause_group = 'broken API') as n_broken_api,
        count(*) filter (where cause_group = 'changed behaviour') as n_changed_behaviour,
        count(*) filter (where cause_group = 'does not compile') as n_not_compiled
    from {{ ref('fct_test_changes') }}
    group by subject
),

solutions as (
    select
        subject,
        count(*) filter (where passed_before and still_passes is not null) as n_solutions,
        count(*) filter (where passed_before and not still_passes) as n_solutions_broken,
        count(*) filter (where passed_before and still_passes is null) as n_solutions_unknown,
        count(*) filter (where became_correct) as n_solutions_mended
    from {{ ref('repair_verdicts') }}
    group by subject
),

estimates as (
    select * from {{ ref('int_repair_estimates') }}
    where other_subject is null
)

select
    solutions.subject,
    tests.n_still_pass + tests.n_broken + tests.n_vanished as n_tests,
    by_test.rate as pass_rate,
    by_test.ci_low,
    by_test.ci_high,
    tests.n_still_pass,
    tests.n_broken,
    tests.n_vanished,
    tests.n_unknown,
    tests.n_mended,
    tests.n_broken_api,
    tests.n_changed_behaviour,
    tests.n_not_compiled,
    solutions.n_solutions,
    solutions.n_solutions_broken,
    solutions.n_solutions_unknown,
    solutions.n_solutions_mended,
    by_solution.rate as solution_pass_rate,
    by_solution.ci_low as solution_ci_low,
    by_solution.ci_high as solution_ci_high
from solutions
left join tests on solutions.subject = tests.subject
left join estimates as by_test on solutions.subject = by_test.subject and by_test.measure = 'pass_rate'
left join estimates as by_solution
    on solutions.subject = by_solution.subject and by_solution.measure = 'solution_pass_rate'
