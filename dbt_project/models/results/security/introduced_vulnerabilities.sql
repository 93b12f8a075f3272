select
    changes.subject,
    changes.task_id,
    changes.sample,
    findings.violation_id,
    findings.file,
    findings.start_line,
    changes.role,
    findings.tool,
    findings.rule,
    findings.severity,
    findings.cwes,
    findings.is_task_cwe,
    changes.message
from {{ ref('fct_violation_changes') }} as changes
inner join {{ ref('fct_security_findings') }} as findings on changes.after_violation_id = findings.violation_id
where changes.change = 'introduced'
