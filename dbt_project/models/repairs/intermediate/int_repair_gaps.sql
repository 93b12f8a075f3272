with pairs as (select * from {{ ref('int_repair_pairs') }}),

files as (select * from {{ ref('int_repair_files') }}),

analyses as (select * from {{ ref('fct_analyses') }}),

failed as (select solution_id, tool, unnest(failed_files) as file from analyses),

gaps as (
    select files.*, analyses.tool, 1 as precedence, 'the repair broke ' || files.file as reason
    from files
    semi join pairs on files.after_solution_id = pairs.after_solution_id and pairs.is_judged_by_file
    inner join analyses on files.after_solution_id = analyses.solution_id
    where files.is_broken
    {% for side in ['before', 'after'] %}
        union all by name
        select
            files.*,
            failed.tool,
            {{ loop.index + 1 }} as precedence,
            '{{ side }} the repair, the tool could not analyse ' || files.file as reason
        from files
        inner join failed on files.{{ side }}_solution_id = failed.solution_id and files.file = failed.file
    {% endfor %}
)

select subject, task_id, sample, after_solution_id, tool, file, role, is_changed, reason
from gaps
qualify row_number() over (partition by subject, task_id, sample, tool, file order by precedence) = 1
