select
    reports.subject,
    reports.path as report_path,
    findings.position as report_position,
    reports.tool,
    findings.rule,
    coalesce(locations.path, concat_ws('.', locations.package, locations.type_name)) as path,
    findings.start_line,
    links.problem,
    findings.report_id
from {{ ref('stg_raw__location_links') }} as links
inner join {{ ref('stg_raw__locations') }} as locations using (report_id, location_id)
inner join {{ ref('stg_raw__findings') }} as findings using (report_id, location_id)
inner join {{ ref('dim_reports') }} as reports on links.report_id = reports.report_id
where links.solution_id is null and findings.state = 'open'
