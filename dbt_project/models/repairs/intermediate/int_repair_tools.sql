with pairs as (select * from {{ ref('int_repair_sides') }}),

analyses as (
    select *, status = 'analysed' or failed_files is not null as is_read
    from {{ ref('fct_analyses') }}
    where not list_contains({{ setting_list('exclude.tools') }}, tool)
),

tools as (select distinct tool from analyses),

runs as (
    select distinct subject, tool from analyses
    where status != 'not_run'
),

-- A file that the repair left alone can hide nothing new.
gaps as (
    select after_solution_id, tool, list(distinct role) as roles from {{ ref('int_repair_gaps') }}
    where is_changed
    group by all
)

select
    pairs.subject,
    pairs.task_id,
    pairs.sample,
    tools.tool,
    pairs.before_solution_id,
    pairs.after_solution_id,
    coalesce(before_side.is_read, false) as is_before_analysed,
    is_before_analysed and coalesce(after_side.is_read, false) and not pairs.is_wrecked as is_compared,
    -- A tool that ran on one subject only, or has nothing to say of this language, leaves no gap.
    before_runs.tool is not null and after_runs.tool is not null
    and coalesce(before_side.status != 'not_run' or after_side.status != 'not_run', false) as is_expected,
    -- Some analysers read only code that compiles.
    is_before_analysed and not is_compared and after_runs.tool is not null
    and (pairs.is_wrecked or pairs.stopped_compiling) as is_wrecked,
    coalesce('matrix' in (before_side.evidence, after_side.evidence), false) as is_count_only,
    coalesce(gaps.roles, []) as roles_in_doubt
from pairs
cross join tools
left join
    analyses as before_side
    on pairs.before_solution_id = before_side.solution_id and tools.tool = before_side.tool
left join analyses as after_side on pairs.after_solution_id = after_side.solution_id and tools.tool = after_side.tool
left join gaps on pairs.after_solution_id = gaps.after_solution_id and tools.tool = gaps.tool
left join runs as before_runs on pairs.repairs = before_runs.subject and tools.tool = before_runs.tool
left join runs as after_runs on pairs.subject = after_runs.subject and tools.tool = after_runs.tool
