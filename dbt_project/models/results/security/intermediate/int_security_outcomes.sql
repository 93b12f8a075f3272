with findings as (select * from {{ ref('fct_security_findings') }}),

tools as (
    select tool from findings
    union
    select tool from {{ ref('security_tools') }}
),

unfollowed as (
    select distinct findings.solution_id, findings.tool
    from {{ ref('fct_violation_changes') }} as changes
    inner join findings on changes.after_violation_id = findings.violation_id
    where changes.change = 'unknown' and changes.role = 'source'
),

-- A solution is judged on two bases: all its findings and, if it is a repair or a patch, its new ones.
analyses as (
    select 'any' as basis, solution_id, subject, task_id, tool, n_findings is not null as is_known
    from {{ ref('fct_solution_security') }}
    where tool != 'all'
    union all
    select
        'introduced' as basis,
        pairs.after_solution_id as solution_id,
        pairs.subject,
        pairs.task_id,
        pairs.tool,
        pairs.is_compared and not pairs.is_count_only and not list_contains(pairs.roles_in_doubt, 'source')
        and unfollowed.tool is null as is_known
    from {{ ref('int_repair_tools') }} as pairs
    semi join tools on pairs.tool = tools.tool
    left join unfollowed on pairs.after_solution_id = unfollowed.solution_id and pairs.tool = unfollowed.tool
    where pairs.is_expected and pairs.after_solution_id is not null
),

runs as (select distinct basis, subject, tool from analyses where is_known),

baseline_runs as (
    select runs.* from runs
    semi join {{ ref('dim_subjects') }} as subjects on runs.subject = subjects.subject and subjects.role = 'baseline'
),

paired_runs as (
    select runs.*, baseline_runs.subject as baseline
    from runs
    left join baseline_runs
        on runs.basis = baseline_runs.basis and runs.tool = baseline_runs.tool and runs.subject != baseline_runs.subject
),

-- `all` is the tools that also ran on the baseline or, where none did, all of the subject's own.
tool_sets as (
    select basis, subject, tool, baseline, [tool] as tools from paired_runs
    union all
    select
        basis,
        subject,
        'all' as tool,
        max(baseline) as baseline,
        list_sort(coalesce(list(paired_runs.tool) filter (where baseline is not null), list(paired_runs.tool))) as tools
    from paired_runs
    group by basis, subject
),

members as (select *, unnest([subject, baseline]) as member, unnest([true, false]) as is_own from tool_sets),

judged as (
    select
        members.* exclude (member),
        analyses.solution_id,
        analyses.task_id,
        bool_and(analyses.is_known) as is_known
    from members
    inner join analyses on members.basis = analyses.basis and members.member = analyses.subject
    where list_contains(members.tools, analyses.tool)
    group by all
),

counted_findings as (
    select 'any' as basis, * from findings
    union all
    select 'introduced' as basis, findings.* from findings
    semi join {{ ref('introduced_vulnerabilities') }} as new_ones
        on findings.violation_id = new_ones.violation_id and new_ones.role = 'source'
),

found as (
    select
        judged.basis,
        judged.subject,
        judged.tool,
        judged.solution_id,
        bool_or(findings.is_task_cwe) as has_task_cwe,
        list_distinct(flatten(list(findings.cwes))) as cwes,
        list(distinct findings.severity) as severities
    from judged
    inner join counted_findings as findings
        on judged.basis = findings.basis and judged.solution_id = findings.solution_id
    -- A rule that was off on one side counts on neither.
    anti join {{ ref('int_disabled_rules') }} as disabled
        on
            findings.tool = disabled.tool and findings.rule = disabled.rule
            and disabled.subject in (judged.subject, judged.baseline)
    where list_contains(judged.tools, findings.tool)
    group by all
)

select
    judged.*,
    found.solution_id is not null as has_finding,
    coalesce(found.has_task_cwe, false) as has_task_cwe,
    coalesce(found.cwes, []) as cwes,
    coalesce(found.severities, []) as severities
from judged
left join found using (basis, subject, tool, solution_id)
