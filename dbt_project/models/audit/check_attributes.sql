-- A provider answers for `gpt-4o` as `gpt-4o-2024-08-06`.
{% set snapshot = "'^([-@](\\d{4}-\\d\\d-\\d\\d|\\d{8}|\\d{3,4})|[-:]latest)$'" %}

with overruled as (
    select used.*, other.value as other_value, other.source as other_source
    from {{ ref('subject_attributes') }} as used
    inner join {{ ref('stg_raw__attributes') }} as other
        on used.subject = other.subject and used.attribute = other.attribute and used.value != other.value
    semi join {{ ref('dim_subjects') }} as subjects on used.subject = subjects.subject and not subjects.is_excluded
    where not (
        used.attribute = 'model'
        and starts_with(other.value, used.value)
        and regexp_matches(substr(other.value, length(used.value) + 1), {{ snapshot }})
    )
)

select
    'attributes_disagree' as check_name,
    subject,
    format(
        'The {} of {} is {} in {}, but {}.',
        attribute, subject, value, if(source = 'settings', 'its settings', source),
        string_agg(format('{} in its {}', other_value, other_source), ' and ' order by other_source desc)
    ) as seen,
    'The first value is used. If the code was made under another, contrasts credit the wrong value.' as effect,
    'Correct study.toml, or make the solutions again. If both name one thing, accept this check.' as advice
from overruled
group by subject, attribute, value, source
