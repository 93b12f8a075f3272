with pairs as (select * from {{ ref('int_repair_pairs') }} where is_patch),

tools as (
    select tools.* from {{ ref('int_repair_tools') }} as tools
    semi join pairs on tools.after_solution_id = pairs.after_solution_id
),

-- Patches are compared with each other, so each needs every tool that any of them has.
judged as (
    select
        after_solution_id,
        count(*) filter (where is_compared) as n_tools,
        flatten(list(roles_in_doubt)) as roles_in_doubt
    from tools
    group by after_solution_id
    having n_tools > 0 and n_tools = (select count(distinct used.tool) from tools as used where used.is_compared)
),

roles as (select unnest(['source', 'test', 'scratch', 'generated', 'all']) as role),

sizes as (
    select files.solution_id, roles.role, sum(files.lines_added + files.lines_deleted) as n_lines
    from {{ ref('fct_patch_files') }} as files
    inner join roles on roles.role in (files.role, 'all')
    -- No finding can stand in the other files, so their lines would only dilute a rate.
    where files.n_introduced is not null
    group by all
)

select
    pairs.subject,
    pairs.task_id,
    pairs.sample,
    pairs.after_solution_id as solution_id,
    roles.role,
    coalesce(sizes.n_lines, 0)::bigint as n_lines
from pairs
inner join judged on pairs.after_solution_id = judged.after_solution_id
cross join roles
left join sizes on pairs.after_solution_id = sizes.solution_id and roles.role = sizes.role
where not list_contains(judged.roles_in_doubt, roles.role) and (roles.role != 'all' or len(judged.roles_in_doubt) = 0)
