with roles as (
    select solution_id, bool_or(role = 'source') as has_source, bool_or(role = 'all') as has_all
    from {{ ref('int_patch_roles') }}
    group by solution_id
),

patches as (
    select patches.*, roles.has_source, roles.has_all
    from {{ ref('fct_patches') }} as patches
    left join roles on patches.solution_id = roles.solution_id
    where patches.status in ('applied', 'applied_with_fuzz', 'not_tried')
)

select
    'unanalysed_patches' as check_name,
    subject,
    format(
        '{} has {} {}: {}.', subject, {{ counted('count(*)', 'patch', 'patches') }},
        if(status = 'not_tried', 'that lintlake has not tried to apply', 'that an analyser did not read'),
        {{ examples('task_id') }}
    ) as seen,
    'They enter no rate of findings.' as effect,
    'Run `lintlake run`. If they remain, see fct_analyses for the reasons, and name an analyser for their language '
    || 'under [analyze].' as advice
from (select subject, task_id, replace(status, '_with_fuzz', '') as status from patches where has_all is null) as unread
group by subject, status
union all
select
    'patches_left_out' as check_name,
    subject,
    format(
        '{} of {} {}, and {} left out of {}: {}.',
        {{ counted('count(*)', 'patch', 'patches') }}, subject,
        if(has_broken, 'broke a file', 'changed a file that cannot be compared'), if(count(*) = 1, 'is', 'are'),
        if(has_source, 'the rates for all roles together', 'the rates for source files'), {{ examples('task_id') }}
    ) as seen,
    'What they introduced is unknown. If they are its worst patches, the rest flatter it.' as effect,
    'See unknown_reason in fct_patch_files. Report patch_summary''s n_judged and n_with_broken_file too.'
        as advice
from (select *, n_files_broken > 0 as has_broken from patches where not has_all) as partly_known
group by subject, has_broken, has_source
