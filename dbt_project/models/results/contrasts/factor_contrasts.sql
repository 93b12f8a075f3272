with pairs as (select * from {{ ref('int_factor_pairs') }}),

contrasts as (
    select
        contrast_id,
        factor,
        level,
        against_level,
        is_confounded,
        nullif(array_to_string(list_sort(list_distinct(flatten(list(also_differing)))), ', '), '') as confounded_with,
        string_agg(distinct subject, ', ' order by subject) as subjects,
        string_agg(distinct against, ', ' order by against) as against_subjects
    from pairs
    group by contrast_id, factor, level, against_level, is_confounded
),

estimates as (select * from {{ ref('int_factor_estimates') }}),

-- What is known of either side keeps a row, so that a missing estimate has its reason.
headlines as (
    select subject, unnest(['reported', 'classified']) as scope, 'all' as smell
    from {{ ref('dim_subjects') }}
    where not is_patch and len(tools) > 0
    union all
    select subject, 'correctness' as scope, 'pass_rate' as smell
    from {{ ref('correctness_rates') }}
    anti join {{ ref('patch_summary') }} using (subject)
    where n_tasks > 0
    union all
    select subject, 'security' as scope, measure as smell
    from {{ ref('vulnerability_rates') }}
    where dimension = 'all' and tool = 'all' and measure in ('any', 'task_cwe')
    union all
    select subject, 'patches' as scope, unnest(['introduced', 'resolved']) as smell
    from {{ ref('patch_summary') }}
),

measures as (
    select contrast_id, scope, smell from estimates
    union
    select pairs.contrast_id, headlines.scope, headlines.smell
    from pairs
    inner join headlines on headlines.subject in (pairs.subject, pairs.against)
),

rates as (
    select
        contrasts.*,
        measures.scope,
        measures.smell,
        estimates.* exclude (contrast_id, scope, smell),
        {{ increase('estimates.vs', 'estimates.against_vs') }} as increase_rate,
        estimates.vs - estimates.against_vs as difference,
        -- Two shares are at most 1 apart.
        case when measures.scope in ('correctness', 'security') or measures.smell = 'resolved' then 1 end as widest
    from contrasts
    inner join measures using (contrast_id)
    left join estimates using (contrast_id, scope, smell)
)

select
    factor,
    level,
    against_level,
    scope,
    smell,
    coalesce(n_tasks, 0) as n_tasks,
    vs,
    against_vs,
    increase_rate,
    {{ interval_around('increase_rate', 'rates') }},
    p_value,
    p_adjusted,
    family_size,
    {{ is_significant('p_adjusted') }} as is_significant,
    difference,
    if(difference_ci_low < -widest, -widest, difference_ci_low) as difference_ci_low,
    if(difference_ci_high > widest, widest, difference_ci_high) as difference_ci_high,
    is_confounded,
    confounded_with,
    case
        when is_confounded then format('{} cannot be told apart from {}', factor, confounded_with)
        when rates.n_tasks is null then 'no task has this measure, by the same tools, on both sides'
        when rates.why_no_statistics is not null then rates.why_no_statistics
        when rates.ci_low is null then 'only the difference has an interval: against_vs rests on too few tasks above 0'
    end as why_no_statistics,
    coalesce(n_pairs, 0) as n_pairs,
    subjects,
    against_subjects
from {{ with_holm('rates', 'p_value', 'factor, scope') }} as rates
