{# Below this many findings, some patch or role makes most of them by chance. #}
{% set enough = 10 %}

with patches as (
    select judged.subject, judged.task_id, judged.solution_id, judged.role, coalesce(counts.n_introduced, 0) as n_new
    from {{ ref('int_patch_roles') }} as judged
    left join {{ ref('int_patch_counts') }} as counts
        on judged.solution_id = counts.solution_id and judged.role = counts.role and counts.scope = 'reported'
),

totals as (
    select
        subject,
        role,
        count(*) as n_patches,
        sum(n_new)::bigint as n_new,
        max(patches.n_new) as n_in_worst,
        arg_max(task_id, (patches.n_new, task_id)) as worst_task
    from patches
    where role in ('source', 'all')
    group by subject, role
),

dominant as (
    select *
    from totals
    where n_in_worst >= {{ enough }} and 2 * n_in_worst > n_new and n_patches >= 5
    -- Where the same findings dominate both rates, the headline's is named.
    qualify row_number() over (partition by subject, worst_task, n_in_worst order by role desc) = 1
),

by_role as (
    select subject, role, sum(n_new)::bigint as n_new
    from patches
    where
        role not in ('source', 'all')
        and solution_id in (select whole.solution_id from patches as whole where whole.role = 'all')
    group by subject, role
)

select
    'dominant_patch' as check_name,
    subject,
    format(
        'The patch for {} brings {:,} of the {:,} findings that {} introduced in {}. The mean per patch is {:.2f} '
        || 'with it, and {:.2f} without.',
        worst_task, n_in_worst, n_new, subject, if(role = 'all', 'files of any role', 'source files'),
        n_new / n_patches, (n_new - n_in_worst) / (n_patches - 1)
    ) as seen,
    'That rate says more about one patch than about the agent.' as effect,
    'Read it with `lintlake diff`. Report n_tasks_with_new beside the mean, and correct a wrong role under [roles].'
        as advice
from dominant
union all
select
    'dominant_role' as check_name,
    by_role.subject,
    format(
        'Files of the role "{}" hold {:,} of the {:,} findings that {} introduced.',
        by_role.role, by_role.n_new, totals.n_new, by_role.subject
    ) as seen,
    'The rates over all files are mostly about those. The rates for source files leave them out.' as effect,
    'Report the roles apart. Check them in fct_patch_files, and correct a wrong one under [roles].' as advice
from by_role
inner join totals on by_role.subject = totals.subject and totals.role = 'all'
where by_role.n_new >= {{ enough }} and 2 * by_role.n_new > totals.n_new
