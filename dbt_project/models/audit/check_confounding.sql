with pairs as (
    select
        *,
        array_to_string(list_sort(also_differing || [factor]), ' and ') as attributes,
        format('{} {} against {}', factor, level, against_level) as contrast
    from {{ ref('int_factor_pairs') }}
    where is_worth_a_warning
)

select
    'confounded_attributes' as check_name,
    null as subject,
    format(
        'The attributes {} cannot be told apart: subjects that differ in one also differ in another, or lack it. '
        || 'It concerns {}.',
        attributes, {{ examples('contrast') }}
    ) as seen,
    case
        when is_confounded then 'These contrasts are confounded, so they have no estimate.'
        else 'These contrasts have estimates, which also hold every other difference between the models.'
    end as effect,
    case
        when is_confounded
            then
                'Add a subject that differs from another in only one of them. Where a value is merely not given, '
                || 'declare it under the subject''s attributes in study.toml.'
        else 'If the attribute only describes the model, accept this check. If not, run one model with both its values.'
    end as advice
from pairs
group by attributes, is_confounded
