with solutions as (select * from {{ ref('fct_solutions') }} where left_out_reason is null),

analyses as (
    select analyses.*, solutions.language
    from {{ ref('fct_analyses') }} as analyses
    inner join solutions on analyses.solution_id = solutions.solution_id
),

-- In a study of two languages, a Java tool's silence about Python code is no gap.
languages_read as (select * from {{ ref('int_tool_languages') }}),

bases as (
    select distinct basis_id, tools, unnest(members) as subject
    from {{ ref('int_comparisons') }}
),

usable as (
    select bases.basis_id, analyses.solution_id, list(analyses.tool order by analyses.tool) as tools
    from bases
    inner join analyses on bases.subject = analyses.subject and list_contains(bases.tools, analyses.tool)
    left join languages_read on analyses.tool = languages_read.tool and analyses.language = languages_read.language
    where languages_read.tool is not null or analyses.language is null
    group by all
    having bool_and(analyses.status = 'analysed')
),

sliced as (
    select
        usable.basis_id,
        solutions.solution_id,
        solutions.subject,
        solutions.task_id,
        solutions.loc,
        solutions.language,
        usable.tools,
        unnest(
            case
                when solutions.is_correct then ['all', 'correct']
                when not solutions.is_correct then ['all', 'incorrect']
                else ['all']
            end
        ) as slice
    from usable
    inner join solutions on usable.solution_id = solutions.solution_id
)

select
    *,
    count(*) over (partition by basis_id, subject, task_id, slice) as n_samples,
    -- Tasks are numbered by name, so that a seed draws the same ones in every build.
    dense_rank() over (order by task_id)::integer - 1 as task_number
from sliced
