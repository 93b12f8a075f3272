with labels as (
    select
        dimension,
        scenario,
        {{ name_key('scenario') }} as spelling,
        regexp_replace(regexp_replace(spelling, 'ies$', 'y'), '(e?s|e)$', '') as stem,
        [{{ name_key('part') }} for part in regexp_split_to_array(scenario, '[&/,+]| and ')] as parts
    from (select distinct dimension, scenario from {{ ref('task_scenarios') }} where bin_number is null)
    where regexp_matches(scenario, '\pL')
    -- A column with more values than this holds names, not scenarios.
    qualify count(*) over (partition by dimension) <= 500
),

twins as (
    select one.dimension, format('"{}" and "{}"', one.scenario, other.scenario) as pair
    from labels as one
    inner join labels as other on one.dimension = other.dimension and one.scenario < other.scenario
    where
        lower(trim(one.scenario)) = lower(trim(other.scenario))
        or (
            regexp_extract_all(one.scenario, '\d+') = regexp_extract_all(other.scenario, '\d+')
            and least(length(one.spelling), length(other.spelling)) >= 3
            and (
                one.stem = other.stem
                or list_contains(one.parts, other.spelling)
                or list_contains(other.parts, one.spelling)
                -- A slip of one letter, but not "group a" beside "group b", nor "sorting" beside "porting".
                or (
                    length(one.spelling) >= 6
                    and damerau_levenshtein(one.spelling, other.spelling) = 1
                    and one.spelling[1] = other.spelling[1]
                    and one.spelling[:-2] != other.spelling[:-2]
                )
            )
        )
),

small as (
    select distinct rates.dimension, rates.scenario
    from {{ ref('int_tested_rates') }} as rates
    where
        rates.kind = 'baseline'
        and rates.scope = 'reported'
        and rates.bin_number is null
        and rates.dimension != 'correctness'
    -- A subject with nothing to compare does not make every scenario small.
    qualify
        rates.n_tasks < {{ setting('statistics.min_tasks', 'integer') }}
        and (rates.dimension = 'all' or max(rates.n_tasks) over (partition by rates.subject) > 0)
    union
    select dimension, scenario
    from {{ ref('int_patch_rates') }}
    where
        kind = 'baseline' and role = 'source' and scope = 'reported' and dimension != 'resolved'
        and why_no_statistics = 'too few tasks'
)

select
    'similar_labels' as check_name,
    null as subject,
    format('The column {} has labels that may mean the same: {}.', dimension, string_agg(pair, '; ' order by pair))
        as seen,
    'One scenario is split in two, each with fewer tasks and a rate of its own.' as effect,
    format('Merge them in the tasks file, or under [tasks.labels.{}]. Several labels are separated by ";".', dimension)
        as advice
from twins
group by dimension
union all
select
    'small_scenarios' as check_name,
    null as subject,
    format(
        'Fewer than {} tasks are compared {}.', {{ setting('statistics.min_tasks') }},
        case
            when dimension = 'all' then 'in the whole study, for at least one subject'
            else format('in {} of {}: {}', {{ counted('count(*)', 'scenario') }}, dimension, {{ examples('scenario') }})
        end
    ) as seen,
    'Such rates have no interval and no p-value, and land at the top or bottom of a ranking by chance.' as effect,
    'Add tasks, merge scenarios under [tasks.labels], or do not report them.' as advice
from small
group by dimension
