{{ config(materialized='batched_table') }}

-- Of equal findings, the fullest stays. A report's id is a hash that moves with its paths, so it decides last.
{% set fullest_first -%}
    end_line is null, report_format, end_line, end_column, type_name, method, severity, issue_type, message, position,
    report_id
{%- endset %}

with solutions as (select * from {{ batch_of(ref('stg_raw__solutions')) }}),

reports as (select * from {{ ref('dim_reports') }}),

module_ids as (select * from {{ ref('stg_raw__module_ids') }}),

places as (
    select
        links.report_id,
        links.location_id,
        links.solution_id,
        links.file,
        reports.tool,
        reports.run_id,
        reports.is_page,
        reports.format as report_format,
        count(distinct reports.report_id) over (partition by links.solution_id, reports.tool) > 1 as is_shared
    from {{ ref('stg_raw__location_links') }} as links
    inner join reports on links.report_id = reports.report_id
    semi join solutions on links.solution_id = solutions.solution_id
    where reports.kind = 'findings'
),

-- Otherwise DuckDB would keep all of the raw findings for the two steps that read this, and not just a batch.
matched as materialized (
    select
        places.* exclude (location_id),
        findings.* exclude (report_id, location_id, rule, state, module_id),
        coalesce(module_ids.check_name, findings.rule) as rule
    from {{ ref('stg_raw__findings') }} as findings
    inner join places on findings.report_id = places.report_id and findings.location_id = places.location_id
    left join module_ids on places.tool = 'checkstyle' and findings.rule = module_ids.module_id
    where findings.state = 'open'
),

-- Only where several reports speak of one solution can a finding stand twice. Pages may overlap.
shared as (
    select
        *,
        coalesce(start_line::varchar, concat(type_name, '#', method)) as spot
    from matched
    where is_shared
    qualify
        not is_page
        or key is null
        or row_number() over (partition by run_id, solution_id, key order by {{ fullest_first }}) = 1
),

numbered as (
    select
        *,
        row_number() over (
            partition by run_id, solution_id, file, rule, spot, start_column order by {{ fullest_first }}
        ) as occurrence,
        count(start_column) over (partition by run_id, solution_id, file, rule, spot) as run_columned
    from shared
),

-- The nth equal finding of one run is the nth of any other, so the larger multiplicity stays.
columned as (
    select *
    from numbered
    where start_column is not null
    qualify
        row_number() over (
            partition by tool, solution_id, file, rule, spot, start_column, occurrence order by {{ fullest_first }}
        ) = 1
),

spots as (
    select
        tool,
        solution_id,
        file,
        rule,
        spot,
        count(*) as n_columned
    from columned
    group by all
),

-- A finding without a column equals any on its line: it stays only where its run has more of them.
columnless as (
    select numbered.*
    from numbered
    left join spots
        on
            numbered.tool = spots.tool
            and numbered.solution_id = spots.solution_id
            and numbered.file is not distinct from spots.file
            and numbered.rule = spots.rule
            and numbered.spot = spots.spot
    where
        numbered.start_column is null
        and numbered.occurrence + numbered.run_columned > coalesce(spots.n_columned, 0)
    qualify
        row_number() over (
            partition by
                numbered.tool, numbered.solution_id, numbered.file, numbered.rule, numbered.spot,
                numbered.occurrence + numbered.run_columned
            order by {{ fullest_first }}
        ) = 1
),

counted_once as (
    select * from matched
    where not is_shared
    union all by name
    select * from columned
    union all by name
    select * from columnless
)

select
    -- Unique and repeatable without sorting every finding.
    findings.report_id + findings.position as violation_id,
    findings.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    findings.file,
    findings.tool,
    findings.rule,
    findings.start_line,
    findings.start_column,
    findings.end_line,
    findings.end_column,
    findings.type_name,
    findings.method,
    findings.message,
    findings.severity,
    findings.issue_type,
    coalesce(list_contains(files.prompt_line_numbers, findings.start_line), false) as is_in_prompt,
    findings.report_id,
    findings.position as report_position
from counted_once as findings
inner join solutions on findings.solution_id = solutions.solution_id
left join {{ ref('stg_raw__solution_files') }} as files
    on findings.solution_id = files.solution_id and findings.file = files.file
