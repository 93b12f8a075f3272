with patches as (select * from {{ ref('fct_patches') }}),

-- A harness's `error` and `not_resolved` say nothing of whether a patch applied.
disputed as (
    select *
    from patches
    where
        case
            when status in ('applied', 'applied_with_fuzz') then published_result in ('does_not_apply', 'empty')
            when status in ('does_not_apply', 'missing') then published_result in ('resolved', 'unresolved')
            when status = 'empty' then published_result = 'resolved'
        end
),

missing as (
    select subject, count(*) as n_missing, {{ examples('task_id') }} as tasks
    from patches
    where status = 'missing'
    group by subject
)

select
    'apply_disagrees' as check_name,
    subject,
    format(
        'The harness published `{}` for {} of {} whose status here is `{}`: {}.',
        published_result, {{ counted('count(*)', 'patch', 'patches') }}, subject, status, {{ examples('task_id', 10) }}
    ) as seen,
    case
        when starts_with(status, 'applied') then 'Such a patch''s findings count, but it is unresolved without a test.'
        else 'Such a patch is unresolved here and enters no rate of findings, whatever was published.'
    end as effect,
    'See git_apply_error in fct_patches. Check that the results belong to these predictions, and the base commit. '
    || 'Versions of the harness differ in how they apply a patch.' as advice
from disputed
group by subject, status, published_result
union all
select
    'missing_patches' as check_name,
    summary.subject,
    format(
        '{} has no prediction for {:,} of {}: {}.{}',
        summary.subject, missing.n_missing, {{ counted('summary.n_tasks', 'task') }}, missing.tasks,
        case
            when summary.resolved_rate < summary.resolved_rate_of_submitted
                then format(
                    ' It resolves {:.1f}% of all tasks, and {:.1f}% of those that it has.',
                    100 * summary.resolved_rate, 100 * summary.resolved_rate_of_submitted
                )
            else ''
        end
    ) as seen,
    'A missing patch is unresolved, which lowers the share of all tasks resolved. Findings are rated without it.'
        as effect,
    'If the run was on another benchmark, report resolved_rate_of_submitted, or keep only the shared tasks. '
    || 'Compare agents by patch_head_to_head.' as advice
from missing
inner join {{ ref('patch_summary') }} as summary on missing.subject = summary.subject
where missing.n_missing >= greatest(2, 0.1 * summary.n_tasks)
