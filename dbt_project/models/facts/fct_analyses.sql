with solutions as (select * from {{ ref('fct_solutions') }}),

matrix_tools as (
    select
        solution_id,
        report_id,
        tool,
        bool_or(n_violations is null) as has_blank
    from {{ ref('stg_matrix_cells') }}
    where role = 'rule'
    group by solution_id, report_id, tool
    -- Unknown columns are a tool of their own only in a matrix that names no other.
    qualify tool != 'unknown' or count(*) over (partition by solution_id, report_id) = 1
),

claims as (
    select * exclude (kind)
    from {{ ref('stg_raw__coverage') }}
    where kind = 'findings'
    union all by name
    select
        solution_id,
        tool,
        report_id,
        'matrix' as evidence,
        case when has_blank then 'failed' else 'analysed' end as status,
        case when has_blank then 'its matrix row has a blank cell (blank_counts = "zero" reads it as 0)' end as reason,
        false as shows_failures
    from matrix_tools
),

coverage as (
    select *
    from claims
    qualify
        row_number() over (
            partition by solution_id, tool order by status != 'analysed', evidence = 'matrix', report_id
        ) = 1
),

failures as (
    select
        solution_id,
        tool,
        arg_min(message, (position, message)) as message,
        min(report_id) as report_id,
        list(file) as files
    from {{ ref('int_failures') }}
    where kind = 'findings'
    group by all
),

runs as (
    select solutions.subject, coverage.tool
    from coverage
    inner join solutions on coverage.solution_id = solutions.solution_id
    group by all
),

tools as (
    select tool from runs
    union
    select tool from {{ ref('dim_reports') }} where kind = 'findings' and tool is not null
),

-- A blank file in which a tool reported a finding is counted as the tools saw it, but only where
-- there is no other subject for it to look better than. `study_notes` names each one.
counted_blanks as (
    select solutions.solution_id
    from solutions
    semi join {{ ref('fct_rule_counts') }} as counts on solutions.solution_id = counts.solution_id
    where
        answer_status = 'empty'
        and extraction = 'code'
        and (select count(*) from {{ ref('stg_raw__subjects') }}) = 1
        and not {{ setting('exclude.blank_files', 'boolean') }}
),

judged as (
    select
        solutions.solution_id,
        solutions.subject,
        solutions.task_id,
        solutions.sample,
        tools.tool,
        coverage.evidence,
        coalesce(failures.report_id, coverage.report_id) as report_id,
        failures.message as failure_message,
        case
            when runs.tool is null then ['not_run', 'the subject has no usable report of this tool']
            when solutions.answer_status = 'truncated' then ['failed', 'the answer was cut off']
            when solutions.answer_status = 'refused' then ['not_run', 'the answer was a refusal']
            when solutions.answer_status = 'errored' then ['not_run', 'the request failed']
            when solutions.answer_status = 'empty' and counted_blanks.solution_id is null
                then ['not_run', 'it has no code']
            when failures.tool is not null then ['failed', 'the tool could not analyse it']
            when coverage.status is null then ['not_run', 'no report covers it']
            when coverage.status != 'analysed' then [coverage.status, coverage.reason]
            when solutions.origin = 'matrix' and coverage.evidence = 'assumed'
                then ['not_run', 'it has no code, and no report names it']
            when not solutions.parses and not coverage.shows_failures then ['failed', 'the code does not parse']
            else ['analysed', null]
        end as verdict,
        list_sort(list_distinct(list_concat(failures.files, if(coverage.shows_failures, [], solutions.unparsed_files))))
            as failed_files,
        coverage.status = 'analysed' and solutions.answer_status in ('complete', 'unknown')
        and coalesce(len(failures.files) = list_count(failures.files), true)
        and (len(failed_files) < solutions.n_files or solutions.origin in ('patch', 'base')) as has_other_files
    from solutions
    cross join tools
    left join counted_blanks on solutions.solution_id = counted_blanks.solution_id
    left join runs on solutions.subject = runs.subject and tools.tool = runs.tool
    left join coverage on solutions.solution_id = coverage.solution_id and tools.tool = coverage.tool
    left join failures on solutions.solution_id = failures.solution_id and tools.tool = failures.tool
),

counts as (
    select solution_id, tool, sum(n_violations)::bigint as n_violations
    from {{ ref('fct_rule_counts') }}
    group by all
)

select
    judged.solution_id,
    judged.subject,
    judged.task_id,
    judged.sample,
    judged.tool,
    judged.verdict[1] as status,
    judged.verdict[2] as reason,
    judged.evidence,
    case when status = 'analysed' then coalesce(counts.n_violations, 0) end as n_violations,
    judged.failure_message,
    judged.report_id,
    case when status = 'failed' and judged.has_other_files then judged.failed_files end as failed_files
from judged
left join counts on judged.solution_id = counts.solution_id and judged.tool = counts.tool
