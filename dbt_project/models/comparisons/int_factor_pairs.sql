-- A repair starts from another subject's code, which must be held equal too. It is no factor of its own.
with subjects as (
    select subject, coalesce(repairs, '') as starts_from
    from {{ ref('dim_subjects') }}
    semi join {{ ref('subject_attributes') }} using (subject)
    where not is_excluded and role != 'base' and n_solutions > 0
),

attributes as (
    select
        subjects.*,
        given.attribute,
        given.value,
        dense_rank() over (partition by given.attribute order by try_cast(given.value as double), given.value) as place,
        bool_or(given.source = 'study.toml') over (partition by given.attribute) as is_declared
    from subjects
    inner join {{ ref('subject_attributes') }} as given on subjects.subject = given.subject
    where given.attribute != 'repairs'
),

-- No model can be had in two families, so holding the model equal would leave `family` nothing to compare.
-- The data cannot tell such an attribute from a prompt that each model happened to get, so its name decides.
model_descriptions as (
    select
        attributes.starts_from,
        attributes.attribute,
        attributes.is_declared,
        regexp_full_match(attributes.attribute, '(model_)?(family|vendor|provider|size|parameters)') as is_certain
    from attributes
    inner join attributes as models on attributes.subject = models.subject and models.attribute = 'model'
    where attributes.attribute != 'model'
    group by attributes.starts_from, attributes.attribute, attributes.is_declared, models.is_declared
    having
        count(distinct [models.value, attributes.value]) = count(distinct models.value)
        and case
            when is_certain then true
            when regexp_matches(attributes.attribute, 'prompt|system|shot|temperature|top_|tokens|effort|budget|round')
                then false
            else attributes.is_declared and not models.is_declared
        end
),

-- The attributes that may differ beside a factor.
allowances as (
    select starts_from, 'model' as factor, attribute, is_certain from model_descriptions
    union all
    select starts_from, attribute as factor, 'model' as attribute, is_certain from model_descriptions
    union all
    select declared.starts_from, declared.attribute as factor, implied.attribute, implied.is_certain
    from model_descriptions as declared
    inner join model_descriptions as implied on declared.starts_from = implied.starts_from
    where declared.is_declared and not implied.is_declared
),

factors as (
    select attributes.*
    from attributes
    anti join model_descriptions as implied
        on
            attributes.starts_from = implied.starts_from and attributes.attribute = implied.attribute
            and not implied.is_declared
),

candidates as (
    select
        own.attribute as factor,
        own.value as level,
        other.value as against_level,
        own.subject,
        other.subject as against,
        own.starts_from,
        own.starts_from = other.starts_from as starts_alike,
        own.is_declared
    from factors as own
    inner join factors as other on own.attribute = other.attribute and own.place > other.place
    where own.starts_from = other.starts_from or own.is_declared
),

names as (select distinct attribute from attributes),

-- A value that one subject lacks is unknown, and so not equal to the other's.
other_attributes as (
    select
        candidates.*,
        names.attribute,
        own.value,
        allowances.is_certain,
        allowances.attribute is null and names.attribute != candidates.factor as is_held,
        own.value is not null and other.value is not null as is_known,
        names.attribute != candidates.factor
        and if(is_known, own.value != other.value, coalesce(own.value, other.value) is not null) as differs
    from candidates
    cross join names
    left join attributes as own on candidates.subject = own.subject and names.attribute = own.attribute
    left join attributes as other on candidates.against = other.subject and names.attribute = other.attribute
    left join allowances
        on
            (candidates.starts_from, candidates.factor, names.attribute)
            = (allowances.starts_from, allowances.factor, allowances.attribute)
),

pairs as (
    select
        factor,
        level,
        against_level,
        subject,
        against,
        coalesce(list(attribute) filter (where differs), []) || if(starts_alike, [], ['repairs']) as also_differing,
        count(*) filter (where differs and is_held) + (not starts_alike)::integer as n_confounders,
        to_json([[starts_from], list(value order by attribute) filter (where is_held)])::varchar as stratum,
        case
            when n_confounders > 0 then is_declared or bool_or(differs and is_held and is_known)
            else coalesce(bool_or(differs and not is_certain), false)
        end as is_worth_a_warning
    from other_attributes
    group by factor, level, against_level, subject, against, starts_from, starts_alike, is_declared
),

nearest as (
    select * from pairs
    qualify n_confounders = min(n_confounders) over (partition by factor, level, against_level)
)

select
    *,
    n_confounders > 0 as is_confounded,
    dense_rank() over (order by factor, level, against_level)::integer as contrast_id
from nearest
