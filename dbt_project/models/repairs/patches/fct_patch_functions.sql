with functions as (select * from {{ ref('int_patched_functions') }}),

whole_files as (select * from functions where name is null),

-- Files whose functions are known on each side that exists.
files as (
    select files.*, pairs.before_solution_id
    from {{ ref('fct_patch_files') }} as files
    inner join {{ ref('int_repair_pairs') }} as pairs on files.solution_id = pairs.after_solution_id
    left join whole_files as olds on pairs.before_solution_id = olds.solution_id and files.before_file = olds.file
    left join whole_files as news on files.solution_id = news.solution_id and files.file = news.file
    where (files.status = 'added' or olds.digest is not null) and (files.status = 'deleted' or news.digest is not null)
),

olds as (
    select files.subject, files.task_id, files.sample, files.file, files.role, functions.* exclude (solution_id, file)
    from files
    inner join functions on files.before_solution_id = functions.solution_id and files.before_file = functions.file
    where functions.name is not null
),

news as (
    select files.subject, files.task_id, files.sample, files.file, files.role, functions.* exclude (solution_id, file)
    from files
    inner join functions on files.solution_id = functions.solution_id and files.file = functions.file
    where functions.name is not null
)

select
    subject,
    task_id,
    sample,
    file,
    name as function_name,
    role,
    case when olds.digest is null then 'added' when news.digest is null then 'deleted' else 'modified' end as status,
    role = 'test' and coalesce(news.is_test, olds.is_test) as is_test,
    olds.cyclomatic as cyclomatic_before,
    news.cyclomatic as cyclomatic_after,
    olds.cognitive as cognitive_before,
    news.cognitive as cognitive_after
from olds
full join news using (subject, task_id, sample, file, role, name)
where olds.digest is distinct from news.digest
