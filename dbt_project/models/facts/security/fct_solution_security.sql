with findings as (select * from {{ ref('fct_security_findings') }}),

tools as (
    select tool from findings
    union
    select tool from {{ ref('security_tools') }}
    where not list_contains({{ setting_list('exclude.tools') }}, tool)
),

task_languages as (
    select task_id, min(language) as task_language
    from {{ ref('fct_solutions') }}
    group by task_id
    having count(distinct language) = 1
),

analyses as (
    select
        analyses.solution_id,
        analyses.subject,
        analyses.tool,
        -- A refusal has no language of its own, and is no gap for a tool that does not read its task's.
        coalesce(solutions.language, task_languages.task_language) as code_language,
        analyses.status != 'not_run' as has_run,
        -- A count matrix does not say which of its counts are of security.
        analyses.status = 'analysed' and analyses.evidence != 'matrix' as is_analysed
    from {{ ref('fct_analyses') }} as analyses
    semi join tools on analyses.tool = tools.tool
    inner join {{ ref('fct_solutions') }} as solutions on analyses.solution_id = solutions.solution_id
    left join task_languages on solutions.task_id = task_languages.task_id
    -- The findings in the files that a patch touches are mostly older than it.
    where solutions.left_out_reason is null and solutions.origin not in ('patch', 'base')
),

-- A tool's silence about a subject that it never saw, or a language that it does not read, is no gap.
expected as (
    select solution_id, tool, is_analysed
    from analyses
    qualify
        bool_or(is_analysed) over (partition by subject, tool)
        and (code_language is null or bool_or(has_run) over (partition by tool, code_language))
),

counted as (
    select
        expected.solution_id,
        if(grouping(expected.tool) = 1, 'all', expected.tool) as tool,
        bool_and(expected.is_analysed) as is_analysed,
        count(findings.violation_id) as n_findings,
        count(*) filter (where findings.is_task_cwe) as n_of_task_cwe,
        list_sort(list_distinct(flatten(list(findings.cwes)))) as cwes
    from expected
    left join findings on expected.solution_id = findings.solution_id and expected.tool = findings.tool
    group by grouping sets ((expected.solution_id, expected.tool), (expected.solution_id))
)

select
    solutions.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    counted.tool,
    case when counted.is_analysed then counted.n_findings end as n_findings,
    case when counted.is_analysed and tasks.task_id is not null then counted.n_of_task_cwe end as n_of_task_cwe,
    case when counted.is_analysed then counted.cwes end as cwes,
    labels.value = 1 as is_labelled_vulnerable
from counted
inner join {{ ref('stg_raw__solutions') }} as solutions on counted.solution_id = solutions.solution_id
left join {{ ref('int_task_cwes') }} as tasks on solutions.task_id = tasks.task_id
left join {{ ref('stg_raw__supplied_facts') }} as labels
    on counted.solution_id = labels.solution_id and labels.name = 'vulnerable'
