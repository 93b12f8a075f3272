{% set linkage_errors =
    '(IllegalAccess|NoSuchMethod|NoSuchField|IncompatibleClassChange|AbstractMethod|Instantiation|NoClassDefFound)Error'
%}
{% set not_thrown = [
    '^Expecting exception: ', '^Expected exception: ', 'nothing was thrown', '^Expected test to throw',
    'Expecting (code|actual) to raise a throwable', 'should have thrown an exception', 'DID NOT RAISE', '\\w not raised'
] | join('|') %}

with tests as (
    select
        tests.*,
        sides.after_solution_id,
        sides.after_answer_status,
        sides.after_compiles,
        sides.after_is_correct,
        sides.after_n_tests_not_run,
        -- A subject's generated tests and its own may have been run apart.
        bool_or(tests.after_outcome is not null or tests.has_suite_failed) over (
            partition by tests.subject, starts_with(coalesce(tests.class_name, ''), 'regression:')
        ) as is_repair_tested
    from {{ ref('int_test_pairs') }} as tests
    inner join {{ ref('int_repair_sides') }} as sides using (subject, task_id, sample)
),

judged as (
    select
        *,
        -- Code that does not compile can leave the previous run's report behind.
        after_outcome = 'passed' and after_compiles is not false as passes,
        case
            when before_outcome is null then 'new'
            when after_solution_id is null or after_answer_status = 'errored' then 'unknown'
            -- Without any run of the repair, only its failures would be known, and its pass rate would be 0.
            when not is_repair_tested and not bool_and(after_compiles is false) over (partition by subject)
                then 'unknown'
            when before_outcome = 'skipped' then 'skipped_before'
            when before_outcome != 'passed' then if(passes, 'mended', 'still_fails')
            when passes then 'still_passes'
            when after_compiles is false or after_outcome in ('failed', 'error') or has_suite_failed then 'broken'
            when after_n_tests_not_run > 0 or (not has_after_report and after_is_correct) then 'unknown'
            else 'vanished'
        end as change,
        -- pytest names the exception only in its message, and an assertion may wrap the error that it met.
        coalesce(
            nullif(regexp_extract(message, '(?s)^Unexpected exception.*but was.*?({{ linkage_errors }})', 1), ''),
            regexp_extract(exception, '[^.$]*$'),
            nullif(regexp_extract(message, '^(?:\w+\.)*(\w*(?:Error|Exception))\b', 1), '')
        ) as thrown
    from tests
),

explained as (
    select
        *,
        case
            when change = 'vanished' and after_outcome = 'skipped' then ['not run', 'now skipped']
            when change = 'vanished' and has_after_report then ['not run', 'missing from the report']
            when change = 'vanished' then ['not run', 'no test report']
            when change != 'broken' then null
            when after_compiles is false and thrown = 'NoClassDefFoundError' then ['does not compile', thrown]
            when after_compiles is false or contains(message, 'Unresolved compilation problem')
                then ['does not compile', 'does not compile']
            when thrown in ('SyntaxError', 'IndentationError') and has_suite_failed
                then ['does not compile', 'does not compile']
            -- The class is there, but its static initialiser threw.
            when starts_with(message, 'Could not initialize class')
                then ['changed behaviour', 'ExceptionInInitializerError']
            when
                regexp_full_match(thrown, '{{ linkage_errors }}')
                or thrown in ('ClassNotFoundException', 'ImportError', 'ModuleNotFoundError')
                or regexp_matches(message, '(module ''[^'']*''|''Solution'' object) has no attribute')
                then ['broken API', coalesce(thrown, 'AttributeError')]
            when regexp_matches(message, '{{ not_thrown }}') then ['changed behaviour', 'expected exception not thrown']
            when regexp_matches(thrown, '(?i)timed?out') or regexp_matches(message, '^Failed: Timeout')
                then ['changed behaviour', 'timeout']
            when
                regexp_matches(thrown, 'Assert|ComparisonFailure|MultipleFailures')
                or starts_with(message, 'assert ')
                or (thrown is null and after_outcome = 'failed')
                then ['changed behaviour', 'assertion']
            when thrown is not null then ['changed behaviour', thrown]
            else ['unknown', 'unnamed error']
        end as explanation
    from judged
)

select
    subject,
    task_id,
    sample,
    class_name,
    test_name,
    occurrence,
    before_outcome,
    after_outcome,
    change,
    explanation[1] as cause_group,
    explanation[2] as cause,
    case
        when cause = 'expected exception not thrown'
            then nullif(regexp_extract(message, '\b([A-Z]\w*(?:Exception|Error))\b', 1), '')
    end as expected_exception,
    exception,
    message
from explained
