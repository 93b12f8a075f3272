with variants as (
    select *
    from {{ ref('rate_sensitivity') }}
    where subject not in (select subject from {{ ref('dim_subjects') }} where role = 'repair')
    -- The headline's scope: the taxonomy's rules, unless none of them fired.
    qualify scope = case when bool_or(scope = 'classified' and vs > 0) over () then 'classified' else 'reported' end
),

differences as (
    select subject
    from variants
    where variant = 'everything' and subject != {{ average_subject() }} and (ci_low > 0 or ci_high < 0)
)

select
    'dominant_rule' as check_name,
    variants.subject,
    format(
        '{} makes {:.0f}% of the difference between {} and the baseline.',
        variants.left_out, 100 * variants.share_of_difference, variants.subject
    ) as seen,
    format(
        'Without it, the increase rate of {} becomes {}.',
        {{ signed_percent('variants.full_increase_rate') }}, {{ signed_percent('variants.increase_rate') }}
    ) as effect,
    'Report the result with and without this rule, and check that its settings suit both sides.' as advice
from variants
inner join differences on variants.subject = differences.subject
where
    variants.variant = 'without rule'
    and variants.share_of_difference > 0.5
    -- A rule that is simply the most frequent makes most of any difference, and leaves the rate as it is.
    and variants.increase_rate / variants.full_increase_rate < 0.75
