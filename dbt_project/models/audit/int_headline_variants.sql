with variants as (
    select
        *,
        coalesce(ci_low > 0 or ci_high < 0, false) as is_clear,
        case
            when ci_low is null then {{ signed_percent('increase_rate') }}
            else format('{:+.1f}% ({:+.1f}% to {:+.1f}%)', 100 * increase_rate, 100 * ci_low, 100 * ci_high)
        end as shown
    from {{ ref('rate_sensitivity') }}
    where subject != {{ average_subject() }}
    -- The headline's scope: the taxonomy's rules, unless none of them fired.
    qualify scope = case when bool_or(scope = 'classified' and vs > 0) over () then 'classified' else 'reported' end
)

select
    variants.*,
    headlines.n_tasks as full_n_tasks,
    headlines.is_clear as full_is_clear,
    headlines.p_value as full_p_value,
    headlines.shown as full_shown
from variants
inner join variants as headlines on variants.subject = headlines.subject and headlines.variant = 'everything'
where variants.variant != 'everything'
