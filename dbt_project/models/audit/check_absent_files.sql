-- A patch says which files it deletes. A folder cannot: it may just hold the files that were touched.
with changes as (
    select changes.*
    from {{ kept_changes(ref('fct_violation_changes')) }} as changes
    semi join {{ ref('dim_subjects') }} as subjects on changes.subject = subjects.subject and not subjects.is_patch
    where changes.how_fixed = 'file_removed'
)

select
    'absent_files' as check_name,
    subject,
    format(
        '{} lacks {} of the code that it repairs, with {}: {}.',
        subject, {{ counted('count(distinct (after_solution_id, file))', 'file') }},
        {{ counted('count(*)', 'finding') }}, {{ examples(file_in_task(), 5) }}
    ) as seen,
    'They count as deleted, and their findings as fixed. If the repair only left them alone, its fix rate is too high.'
        as effect,
    'Give the repair every file of its solution, changed or not, or give it as a patch.' as advice
from changes
group by subject
