select
    links.solution_id,
    links.file,
    reports.tool,
    reports.kind,
    failures.line,
    failures.message,
    failures.symbol,
    failures.report_id,
    failures.position
from {{ ref('stg_raw__failures') }} as failures
inner join {{ ref('stg_raw__location_links') }} as links using (report_id, location_id)
inner join {{ ref('dim_reports') }} as reports on failures.report_id = reports.report_id
where links.solution_id is not null
