with results as (
    select
        links.solution_id,
        results.*,
        row_number() over (
            -- JUnit's console names no test that passed, so those of two runs cannot be told to be the same.
            partition by
                links.solution_id, results.class_name, results.name,
                case when coalesce(results.class_name, results.name) is not null then results.report_id end
            order by results.report_id, results.position
        ) as occurrence
    from {{ ref('stg_raw__test_results') }} as results
    inner join {{ ref('stg_raw__location_links') }} as links using (report_id, location_id)
)

select
    solutions.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    results.class_name,
    results.name as test_name,
    results.occurrence,
    results.outcome,
    results.exception,
    results.message,
    results.seconds,
    results.report_id
from results
inner join {{ ref('stg_raw__solutions') }} as solutions on results.solution_id = solutions.solution_id
-- An aggregate report repeats the single ones. Where two disagree, the failure stands.
qualify
    row_number() over (
        partition by results.solution_id, results.class_name, results.name, results.occurrence
        order by
            results.outcome in ('passed', 'skipped'), results.outcome, results.exception, results.seconds,
            results.message, results.report_id
    ) = 1
