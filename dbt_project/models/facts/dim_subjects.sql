with tools as (
    select
        analyses.subject,
        list_sort(list(distinct analyses.tool)) as tools
    from {{ ref('fct_analyses') }} as analyses
    where
        (analyses.status = 'analysed' or analyses.failed_files is not null)
        and not list_contains({{ setting_list('exclude.tools') }}, analyses.tool)
    group by analyses.subject
),

sizes as (
    select
        subject,
        count(*) as n_solutions,
        count(distinct task_id) as n_tasks,
        bool_or(origin = 'patch') as is_patch
    from {{ ref('fct_solutions') }}
    group by subject
),

bases as (
    select subjects.repairs as subject
    from {{ ref('stg_raw__subjects') }} as subjects
    semi join sizes on subjects.subject = sizes.subject and sizes.is_patch
)

select
    subjects.subject,
    case
        when subjects.is_baseline then 'baseline'
        when subjects.repairs is not null then 'repair'
        when subjects.subject in (select bases.subject from bases) then 'base'
        else 'model'
    end as role,
    subjects.repairs,
    subjects.original,
    subjects.stage,
    subjects.is_excluded,
    coalesce(sizes.n_solutions, 0) as n_solutions,
    coalesce(sizes.n_tasks, 0) as n_tasks,
    coalesce(tools.tools, []) as tools,
    coalesce(sizes.is_patch, false) as is_patch
from {{ ref('stg_raw__subjects') }} as subjects
left join tools on subjects.subject = tools.subject
left join sizes on subjects.subject = sizes.subject
