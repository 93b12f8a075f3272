with solutions as (select * from {{ ref('stg_raw__solutions') }}),

measured as (
    select
        solution_id,
        arg_max(language, (loc, file)) as language,
        count(*) as n_files,
        bool_or(has_code) as has_code,
        -- With one file in doubt, the measures of the others would pass for the whole solution's.
        bool_and(parses) filter (where has_code) and if(bool_or(is_in_doubt), null, true) as parses,
        list(file order by file) filter (where has_code and not parses) as unparsed_files,
        sum(loc) as loc,
    {% for metric in ['cyclomatic', 'cognitive', 'classes', 'methods', 'fields'] %}
        sum({{ metric }}) as {{ metric }}{{ ',' if not loop.last }}
    {% endfor %}
    from {{ ref('int_file_measures') }}
    group by solution_id
),

supplied as (
    select
        solution_id,
        {% for fact in [
            'loc', 'cyclomatic', 'cognitive', 'classes', 'methods', 'fields', 'passed', 'compiled',
            'reference_tests', 'reference_tests_passed', 'generated_tests', 'generated_tests_passed'
        ] %}
        max(value) filter (where name = '{{ fact }}') as {{ fact }}{{ ',' if not loop.last }}
    {% endfor %}
    from {{ ref('stg_raw__supplied_facts') }}
    group by solution_id
),

tested as (
    select
        solution_id,
        count(*) filter (where outcome = 'passed') as n_tests_passed,
        count(*) filter (where outcome in ('failed', 'error')) as n_tests_failed,
        count(*) filter (where outcome = 'skipped' and exception = 'NotRun') as n_tests_not_run
    from {{ ref('fct_tests') }}
    -- Tests that were generated from a solution record what it does: a wrong program passes its own.
    where not starts_with(coalesce(class_name, ''), 'regression:')
    group by solution_id
),

compiler_verdicts as (
    select solution_id, status = 'analysed' as compiled
    from {{ ref('stg_raw__coverage') }}
    where kind = 'compile' and (status = 'analysed' or evidence = 'record')
    union all
    select solution_id, false as compiled
    from {{ ref('int_failures') }}
    where kind = 'compile'
),

compiler as (select solution_id, bool_and(compiled) as compiled from compiler_verdicts group by solution_id),

in_matrix as (select distinct solution_id from {{ ref('stg_matrix_cells') }}),

evidence as (
    select
        solutions.* exclude (passed, compiled, answer_status),
        measured.* exclude (solution_id, loc, cyclomatic, cognitive, classes, methods, fields),
        {% for metric in ['loc', 'cyclomatic', 'cognitive', 'classes', 'methods', 'fields'] %}
            coalesce(
                supplied.{{ metric }},
                case when {{ 'true' if metric == 'loc' else 'measured.parses' }} then measured.{{ metric }} end
            ) as {{ metric }},
        {% endfor %}
        case
            -- A record may carry only a verdict, beside a matrix that carries the counts.
            when
                solutions.extraction is null and in_matrix.solution_id is not null
                and solutions.answer_status = 'empty'
                then 'unknown'
            -- These hold only the files that a patch changed.
            when solutions.origin in ('patch', 'base') then solutions.answer_status
            when solutions.answer_status in ('complete', 'unknown') and not measured.has_code then 'empty'
            else solutions.answer_status
        end as answer_status,
        coalesce(solutions.passed, supplied.passed = 1) as stated_verdict,
        coalesce(solutions.compiled, supplied.compiled = 1, compiler.compiled) as compiler_verdict,
        tested.n_tests_passed,
        tested.n_tests_failed,
        tested.n_tests_not_run,
        case
            when tested.n_tests_failed > 0 then false
            when tested.n_tests_passed > 0 and tested.n_tests_not_run = 0 then true
        end as test_verdict,
        supplied.reference_tests_passed < supplied.reference_tests as has_omission_error,
        supplied.generated_tests_passed < supplied.generated_tests as has_commission_error,
        case
            when has_omission_error or has_commission_error then false
            when
                coalesce(supplied.reference_tests, 0) + coalesce(supplied.generated_tests, 0) > 0
                and (supplied.reference_tests is null or has_omission_error is not null)
                and (supplied.generated_tests is null or has_commission_error is not null)
                then true
        end as cross_verdict
    from solutions
    left join measured on solutions.solution_id = measured.solution_id
    left join supplied on solutions.solution_id = supplied.solution_id
    left join tested on solutions.solution_id = tested.solution_id
    left join compiler on solutions.solution_id = compiler.solution_id
    left join in_matrix on solutions.solution_id = in_matrix.solution_id
),

judged as (
    select
        *,
        -- Neither a failed request nor a test that could not run says anything about the subject.
        answer_status = 'errored' or coalesce(n_tests_not_run > 0 and n_tests_failed = 0, false) as is_untestable,
        bool_or(coalesce(test_verdict, cross_verdict) is not null) over (partition by subject) as is_subject_tested,
        is_subject_tested or bool_or(stated_verdict is not null) over (partition by subject) as is_subject_judged,
        answer_status in ('empty', 'refused') or compiler_verdict is false as cannot_compile,
        case
            when answer_status = 'errored' then null
            when cannot_compile then false
            -- A batch of javac stops at its first syntax errors, so its silence proves less than our parser.
            when stated_verdict or cross_verdict or n_tests_passed > 0 then true
            when not parses then false
            else compiler_verdict
        end as compiles,
        case
            when is_untestable then null
            -- Code that does not compile gives no test report, or leaves the previous one.
            when is_subject_tested and compiles is false then false
            else coalesce(test_verdict, cross_verdict)
        end as is_correct_by_tests,
        case
            when stated_verdict is not null then 'passed field'
            when is_untestable then null
            when is_subject_judged and compiles is false then 'does not compile'
            when test_verdict is not null then 'test results'
            when cross_verdict is not null then 'cross-testing'
        end as correctness_source
    from evidence
)

select
    *,
    case correctness_source
        when 'passed field' then stated_verdict
        when 'does not compile' then false
        else is_correct_by_tests
    end as is_correct
from judged
