-- Without a baseline, the models are held against each other.
with comparisons as (
    select *
    from {{ ref('int_comparisons') }}
    where
        subject != against
        and kind = case
            when exists (select 1 from {{ ref('dim_subjects') }} as subjects where subjects.role = 'baseline')
                then 'baseline'
            else 'pair'
        end
)

select
    comparisons.comparison_id,
    comparisons.basis_id,
    subjects.role = 'repair' or subjects.original = others.original as is_repair,
    unnest([comparisons.subject, comparisons.against]) as side,
    unnest([comparisons.against, comparisons.subject]) as other_side
from comparisons
inner join {{ ref('dim_subjects') }} as subjects on comparisons.subject = subjects.subject
inner join {{ ref('dim_subjects') }} as others on comparisons.against = others.subject
