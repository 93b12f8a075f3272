with tools as (
    select
        analyses.subject,
        list_sort(list(distinct analyses.tool)) as tools
    from {{ ref('fct_analyses') }} as analyses
    where analyses.status = 'analysed' and not list_contains({{ setting_list('exclude.tools') }}, analyses.tool)
    group by analyses.subject
),

sizes as (
    select
        subject,
        count(*) as n_solutions,
        count(distinct task_id) as n_tasks
    from {{ ref('fct_solutions') }}
    group by subject
)

select
    subjects.subject,
    case
        when subjects.is_baseline then 'baseline'
        when subjects.repairs is not null then 'repair'
        else 'model'
    end as role,
    subjects.repairs,
    subjects.original,
    subjects.stage,
    subjects.is_excluded,
    coalesce(sizes.n_solutions, 0) as n_solutions,
    coalesce(sizes.n_tasks, 0) as n_tasks,
    coalesce(tools.tools, []) as tools
from {{ ref('stg_raw__subjects') }} as subjects
left join tools on subjects.subject = tools.subject
left join sizes on subjects.subject = sizes.subject
