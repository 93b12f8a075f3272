with pairs as (select * from {{ ref('int_repair_pairs') }}),

sides as (
    select subject, task_id, sample, false as is_after, before_solution_id as solution_id from pairs
    union all
    select subject, task_id, sample, true as is_after, after_solution_id as solution_id from pairs
),

results as (
    select
        sides.* exclude (solution_id),
        tests.class_name,
        tests.occurrence,
        tests.outcome,
        tests.exception,
        tests.message,
        tests.test_name,
        -- JUnit's runners differ in whether a name ends in brackets.
        regexp_replace(tests.test_name, '\(\)$', '') as test_key,
        tests.outcome in ('failed', 'error') and (
            tests.test_name is null
            or tests.test_name in ('initializationError', 'classMethod', 'executionError', tests.class_name)
            or tests.message is not distinct from 'collection failure'
            or coalesce(tests.class_name, '') = 'unittest.loader._FailedTest'
        ) is true as is_suite_error
    from sides
    inner join {{ ref('fct_tests') }} as tests on sides.solution_id = tests.solution_id
),

keyed as (
    select
        *,
        -- The two runs may put one class in different packages or folders.
        case
            when count(distinct is_after) over (partition by subject, task_id, sample, class_name) = 2 then class_name
            else regexp_extract(class_name, '[^.]*$')
        end as class_key
    from results
    where test_name is not null and not is_suite_error
),

named as (
    select
        * exclude (occurrence),
        row_number() over (
            partition by subject, task_id, sample, is_after, class_key, test_key
            order by class_name, test_name, occurrence
        ) as occurrence
    from keyed
),

by_name as (
    select
        subject,
        task_id,
        sample,
        arg_min_null(class_name, is_after) as class_name,
        arg_min(test_name, is_after) as test_name,
        occurrence,
        max(outcome) filter (where not is_after) as before_outcome,
        max(outcome) filter (where is_after) as after_outcome,
        max(exception) filter (where is_after) as exception,
        max(message) filter (where is_after) as message
    from named
    group by subject, task_id, sample, class_key, test_key, occurrence
),

-- JUnit's console counts its passes without naming them. Beside a report that names them, it is a repeat.
runs as (
    select
        subject,
        task_id,
        sample,
        {% for side, is_side in [('before', 'not is_after'), ('after', 'is_after')] %}
            case
                when bool_or({{ is_side }} and outcome = 'passed' and test_name is not null) then 0
                else count(*) filter (where {{ is_side }} and outcome = 'passed')
            end as n_unnamed_{{ side }},
        {% endfor %}
        bool_or(is_after) as has_after_report,
        min({ 'exception': exception, 'message': message }) filter (where is_after and is_suite_error) as suite_error
    from results
    group by subject, task_id, sample
),

-- A test named on one side only is one of the other side's unnamed passes, while those last.
ranked as (
    select
        *,
        row_number() over (
            partition by subject, task_id, sample, before_outcome is null, after_outcome is null
            order by coalesce(before_outcome, after_outcome) = 'passed', class_name, test_name, occurrence
        ) as turn
    from by_name
),

borrowed as (
    select
        ranked.*,
        ranked.before_outcome is null and ranked.turn <= runs.n_unnamed_before as takes_before,
        ranked.after_outcome is null and ranked.turn <= runs.n_unnamed_after
        and ranked.before_outcome != 'skipped' as takes_after
    from ranked
    inner join runs using (subject, task_id, sample)
),

left_over as (
    select
        runs.subject,
        runs.task_id,
        runs.sample,
        runs.n_unnamed_before - count(*) filter (where borrowed.takes_before) as n_before,
        runs.n_unnamed_after - count(*) filter (where borrowed.takes_after) as n_after
    from runs
    left join borrowed using (subject, task_id, sample)
    group by runs.subject, runs.task_id, runs.sample, runs.n_unnamed_before, runs.n_unnamed_after
),

unnamed as (select *, unnest(generate_series(1, greatest(n_before, n_after))) as occurrence from left_over),

tests as (
    select
        * exclude (turn, takes_before, takes_after) replace (
            case when takes_before then 'passed' else before_outcome end as before_outcome,
            case when takes_after then 'passed' else after_outcome end as after_outcome
        )
    from borrowed
    union all by name
    select
        * exclude (n_before, n_after),
        case when occurrence <= n_before then 'passed' end as before_outcome,
        case when occurrence <= n_after then 'passed' end as after_outcome
    from unnamed
)

select
    tests.* replace (
        case when tests.after_outcome is null then runs.suite_error['exception'] else tests.exception end as exception,
        case when tests.after_outcome is null then runs.suite_error['message'] else tests.message end as message
    ),
    runs.has_after_report,
    tests.after_outcome is null and runs.suite_error is not null as has_suite_failed
from tests
inner join runs using (subject, task_id, sample)
