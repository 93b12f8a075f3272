select
    'dominant_rule' as check_name,
    subject,
    format(
        '{} makes {:.0f}% of the difference between {} and the baseline.', left_out, 100 * share_of_difference, subject
    ) as seen,
    format(
        'Without it, the increase rate of {} becomes {}.',
        {{ signed_percent('full_increase_rate') }}, {{ signed_percent('increase_rate') }}
    ) as effect,
    'Report the result with and without this rule, and check that its settings suit both sides.' as advice
from {{ ref('int_headline_variants') }}
where
    variant = 'without rule'
    and subject not in (select subject from {{ ref('dim_subjects') }} where role = 'repair')
    and full_is_clear
    and share_of_difference > 0.5
    -- A rule that is simply the most frequent makes most of any difference, and leaves the rate as it is.
    and increase_rate / full_increase_rate < 0.75
