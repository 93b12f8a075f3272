with comparisons as (select * from {{ ref('int_comparisons') }}),

members as (
    select comparison_id, basis_id, against, len(members) as n_members, unnest(members) as member
    from comparisons
),

sides as (
    select
        basis_id,
        subject,
        task_id,
        slice,
        case when count(loc) = count(*) then sum(loc) / count(*) end as loc,
        list_sort(list_distinct(list(tools))) as tool_sets,
        count(language) > 0 as has_language
    from {{ ref('int_usable_solutions') }}
    group by basis_id, subject, task_id, slice
),

attempted as (select distinct subject, task_id, is_correct from {{ ref('fct_solutions') }}),

attempts as (select distinct subject, task_id from attempted),

-- Every task that any member attempted. It is paired when all of them have a usable solution,
-- unless their languages differ so that other tools read them.
tasks as (
    select
        members.comparison_id,
        attempts.task_id,
        count(distinct sides.tool_sets) filter (where sides.has_language) > 1 as has_unlike_tools,
        count(sides.subject) = max(members.n_members) and not has_unlike_tools as is_paired,
        flatten(min(sides.tool_sets)) as tools,
        max(sides.loc) filter (where members.member = members.against) as baseline_loc,
        case
            when count(sides.loc) = max(members.n_members)
                then {{ exact_mean('case when members.member is distinct from members.against then sides.loc end') }}
        end as average_loc
    from members
    inner join attempts on members.member = attempts.subject
    left join sides
        on
            members.basis_id = sides.basis_id
            and members.member = sides.subject
            and attempts.task_id = sides.task_id
            and sides.slice = 'all'
    group by members.comparison_id, attempts.task_id
),

slices as (
    select comparison_id, task_id, 'all' as slice from tasks
    union all
    select
        comparisons.comparison_id,
        attempted.task_id,
        case when attempted.is_correct then 'correct' else 'incorrect' end as slice
    from comparisons
    inner join attempted on comparisons.subject = attempted.subject
    where comparisons.kind = 'baseline' and attempted.is_correct is not null
)

select
    slices.comparison_id,
    slices.task_id,
    slices.slice,
    tasks.is_paired and (slices.slice = 'all' or sides.subject is not null) as is_paired,
    case when comparisons.subject = {{ average_subject() }} then tasks.average_loc else sides.loc end as loc,
    case when comparisons.subject = comparisons.against then sides.loc else tasks.baseline_loc end as baseline_loc,
    tasks.has_unlike_tools,
    tasks.tools
from slices
inner join comparisons on slices.comparison_id = comparisons.comparison_id
inner join tasks on slices.comparison_id = tasks.comparison_id and slices.task_id = tasks.task_id
left join sides
    on
        comparisons.basis_id = sides.basis_id
        and comparisons.subject = sides.subject
        and slices.task_id = sides.task_id
        and slices.slice = sides.slice
