{% set measures = ['cyclomatic', 'cognitive', 'loc'] %}

with reference_solutions as (
    select solutions.*
    from {{ ref('fct_solutions') }} as solutions
    inner join {{ ref('stg_raw__subjects') }} as subjects on solutions.subject = subjects.subject
    where subjects.is_baseline and solutions.answer_status in ('complete', 'unknown')
),

complexities as (
    {% for measure in measures %}
        select
            task_id,
            '{{ measure }}' as measure,
            {{ exact_mean(measure) }} as measured
        from reference_solutions
        group by task_id
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

upper_bounds as (
    select key[6:] as measure, value::bigint as high
    from {{ ref('stg_raw__settings') }}
    where key like 'bins.%'
    union all
    select unnest({{ measures }}) as measure, null as high
),

bins as (
    select
        measure,
        high,
        lag(high) over rising as above,
        coalesce(above + 1, least(high, (measure != 'cognitive')::int)) as low,
        row_number() over rising as bin_number
    from upper_bounds
    window rising as (partition by measure order by high nulls last)
),

-- A task's language is that of the baseline's solutions, or else that of the others'.
task_languages as (
    select
        solutions.task_id,
        string_agg(distinct solutions.language, '+' order by solutions.language) as scenario
    from {{ ref('fct_solutions') }} as solutions
    inner join {{ ref('stg_raw__subjects') }} as subjects on solutions.subject = subjects.subject
    where solutions.language is not null and solutions.origin != 'base' and not subjects.is_excluded
    group by solutions.task_id, subjects.is_baseline
    qualify row_number() over (partition by solutions.task_id order by subjects.is_baseline desc) = 1
),

scenarios as (
    select
        task_id,
        'all' as dimension,
        'all' as scenario,
        null::bigint as bin_number,
        null::double as measured
    from {{ ref('stg_raw__tasks') }}
    union all by name
    select
        task_id,
        case
            when regexp_full_match(name, 'all|correctness|reference_({{ measures | join("|") }})')
                then 'task_' || name
            else name
        end as dimension,
        value as scenario
    from {{ ref('stg_raw__task_values') }}
    where is_scenario
    union all by name
    select task_id, 'language' as dimension, scenario
    from task_languages
    -- One language would only repeat `all`, and a task column of this name has the last word.
    where
        (select count(distinct others.scenario) from task_languages as others) > 1
        and not exists (
            select 1 from {{ ref('stg_raw__task_values') }} as given
            where given.name = 'language' and given.is_scenario
        )
    union all by name
    select
        complexities.task_id,
        'reference_' || complexities.measure as dimension,
        case
            when bins.high is null then bins.low || '+'
            when bins.high = bins.low then bins.low::varchar
            else bins.low || '-' || bins.high
        end as scenario,
        bins.bin_number,
        complexities.measured
    from complexities
    inner join bins on complexities.measure = bins.measure
    where complexities.measured > coalesce(bins.above, -1) and coalesce(complexities.measured <= bins.high, true)
)

select task_id, dimension, scenario, bin_number, measured from scenarios
