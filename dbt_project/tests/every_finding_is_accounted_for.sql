-- A report's open findings are matched or unmatched, and merging reports never leaves fewer than one held.
with reported as (
    select links.solution_id, findings.report_id, count(*) as n_findings
    from {{ source('raw', 'findings') }} as findings
    left join {{ source('raw', 'location_links') }} as links
        on findings.report_id = links.report_id and findings.location_id = links.location_id
    where findings.state = 'open'
    group by all
),

bounds as (
    select
        reported.solution_id,
        reports.tool,
        max(case when reports.is_page then 1 else reported.n_findings end) as at_least,
        sum(reported.n_findings) as at_most
    from reported
    inner join {{ ref('dim_reports') }} as reports on reported.report_id = reports.report_id
    group by all
),

kept as (
    select solution_id, tool, count(*) as n_findings from {{ ref('fct_violations') }} group by all
    union all
    select null as solution_id, tool, count(*) as n_findings from {{ ref('unmatched_findings') }} group by tool
)

select bounds.*
from bounds
left join kept on bounds.solution_id is not distinct from kept.solution_id and bounds.tool = kept.tool
where coalesce(kept.n_findings, 0) not between bounds.at_least and bounds.at_most
