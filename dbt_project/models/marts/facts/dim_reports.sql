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
from {{ source('raw', 'files') }} as files
left join {{ source('raw', 'reports') }} as reports on files.file_id = reports.file_id
left join {{ source('raw', 'report_links') }} as links on reports.report_id = links.report_id
where files.role = 'report'
