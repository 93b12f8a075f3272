with variants as (select * from {{ ref('int_headline_variants') }}),

dominant_tools as (
    select *
    from variants
    where
        variant = 'without tool'
        -- The rate halves, doubles or changes its sign.
        and (
            increase_rate * full_increase_rate <= 0
            or abs(increase_rate) <= abs(full_increase_rate) / 2
            -- The few findings that are left may double a rate by chance.
            or (
                abs(increase_rate) >= abs(full_increase_rate) * 2
                and not coalesce(full_increase_rate between ci_low and ci_high, false)
            )
        )
        -- Two rates that may both be 0 must lie further apart.
        and abs(increase_rate - full_increase_rate) >= case when is_clear or full_is_clear then 0.05 else 0.2 end
),

per_line as (
    select
        *,
        increase_rate * full_increase_rate < 0 and (is_clear or full_is_clear) as has_flipped,
        (full_is_clear and not is_clear and ci_low is not null)
        or ({{ is_significant('full_p_value') }} and not {{ is_significant('p_value') }}) as has_faded
    from variants
    where variant = 'per 100 lines'
)

select
    'dominant_tool' as check_name,
    subject,
    format('Without {}, the increase rate of {} goes from {} to {}.', left_out, subject, full_shown, shown) as seen,
    'The result depends on the choice of tools, which its interval does not cover.' as effect,
    'Report the result with and without this tool; rate_sensitivity has both.' as advice
from dominant_tools
union all
select
    'depends_on_size' as check_name,
    subject,
    format(
        'Per 100 lines, the increase rate of {} {}: it goes from {} to {}{}{}.',
        subject, case when has_flipped then 'changes its sign' else 'loses its significance' end, full_shown, shown,
        coalesce(format(', and p from {:.2g} to {:.2g}', full_p_value, p_value), ''),
        case when n_tasks < full_n_tasks then format(', on {:,} of its {:,} tasks', n_tasks, full_n_tasks) else '' end
    ) as seen,
    'The difference may lie in how much code each side writes, and not in how smelly a line of it is.' as effect,
    'Report the rate per 100 lines beside the rate per solution; rate_sensitivity has both.' as advice
from per_line
where has_flipped or has_faded
