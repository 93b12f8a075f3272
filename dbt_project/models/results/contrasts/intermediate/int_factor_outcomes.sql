with members as (
    select distinct subject, against, unnest([subject, against]) as member
    from {{ ref('int_factor_pairs') }}
    where not is_confounded
),

security as (select * from {{ ref('fct_solution_security') }} where tool != 'all'),

security_runs as (select distinct subject, tool from security where n_findings is not null),

scanned as (
    select
        members.*,
        security.solution_id,
        security.task_id,
        list(security.tool order by security.tool) as tools,
        bool_and(security.n_of_task_cwe is not null) as task_names_cwe
    from members
    inner join security on members.member = security.subject
    semi join security_runs as own on members.subject = own.subject and security.tool = own.tool
    semi join security_runs as other on members.against = other.subject and security.tool = other.tool
    group by all
    having bool_and(security.n_findings is not null)
),

found as (
    select scanned.subject, scanned.against, scanned.solution_id, bool_or(findings.is_task_cwe) as has_task_cwe
    from scanned
    inner join {{ ref('fct_security_findings') }} as findings on scanned.solution_id = findings.solution_id
    -- A rule that was off on one side counts on neither.
    anti join {{ ref('int_disabled_rules') }} as disabled
        on
            findings.tool = disabled.tool and findings.rule = disabled.rule
            and disabled.subject in (scanned.subject, scanned.against)
    where list_contains(scanned.tools, findings.tool)
    group by all
),

outcomes as (
    select members.*, solutions.task_id, 'correctness' as scope, 'pass_rate' as smell, is_correct::integer as outcome
    from members
    inner join {{ ref('fct_solutions') }} as solutions on members.member = solutions.subject
    where solutions.left_out_reason is null and solutions.origin != 'patch'
    union all by name
    select
        scanned.* exclude (solution_id, task_names_cwe),
        'security' as scope,
        unnest(['any', 'task_cwe']) as smell,
        unnest([
            found.solution_id is not null,
            case when scanned.task_names_cwe then coalesce(found.has_task_cwe, false) end
        ])::integer as outcome
    from scanned
    left join found using (subject, against, solution_id)
    union all by name
    select members.*, patches.task_id, 'patches' as scope, 'introduced' as smell, patches.n_introduced as outcome
    from members
    inner join {{ ref('fct_patches') }} as patches on members.member = patches.subject
    union all by name
    select members.*, patches.task_id, 'patches' as scope, 'resolved' as smell, patches.is_resolved::integer as outcome
    from members
    inner join {{ ref('fct_patches') }} as patches on members.member = patches.subject
    -- Without results, only the patches that failed to apply have a verdict.
    semi join {{ ref('patch_summary') }} as runs on members.member = runs.subject and runs.resolved_rate is not null
),

sides as (
    select
        subject,
        against,
        member,
        task_id,
        scope,
        smell,
        sum(outcome) / count(*) as task_mean,
        count(*) as n_samples,
        list_sort(list_distinct(list(tools))) as tool_sets
    from outcomes
    where outcome is not null
    group by subject, against, member, task_id, scope, smell
)

select
    subject,
    against,
    task_id,
    scope,
    smell,
    own.task_mean as own_mean,
    other.task_mean as other_mean,
    own.n_samples as n_own,
    other.n_samples as n_other
from sides as own
inner join sides as other using (subject, against, task_id, scope, smell, tool_sets)
where own.member = subject and other.member = against
