with recursive subjects as (select * from {{ ref('dim_subjects') }}),

lineages as (
    select subject, subject as member, repairs, stage from subjects
    union all
    select lineages.subject, subjects.subject as member, subjects.repairs, subjects.stage
    from lineages
    inner join subjects on lineages.repairs = subjects.subject
    where subjects.role != 'base'
)

select subject, member, stage from lineages
