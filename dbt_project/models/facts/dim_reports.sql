select
    reports.report_id,
    files.subject,
    files.path,
    files.sha256,
    links.tool,
    links.version,
    reports.producer,
    links.kind,
    reports.format,
    reports.records,
    reports.column_unit,
    links.run_id,
    reports.paging_total is not null as is_page,
    coalesce(files.problem, links.problem) as problem,
    nullif(array_to_string(reports.warnings, '; '), '') as warnings
from {{ ref('stg_raw__files') }} as files
left join {{ ref('stg_raw__reports') }} as reports on files.file_id = reports.file_id
left join {{ ref('stg_raw__report_links') }} as links on reports.report_id = links.report_id
where files.role = 'report'
