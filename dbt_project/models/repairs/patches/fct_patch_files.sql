with files as (select * from {{ ref('stg_raw__patch_files') }}),

counts as (
    select
        after_solution_id,
        coalesce(after_file, before_file) as file,
        count(*) filter (where change = 'introduced') as n_introduced,
        count(*) filter (where change = 'fixed') as n_fixed,
        count(*) filter (where change = 'unknown') as n_unknown
    from {{ kept_changes(ref('fct_violation_changes')) }}
    where after_solution_id in (select files.solution_id from files)
    group by all
),

gaps as (select after_solution_id, file, min(reason) as reason from {{ ref('int_repair_gaps') }} group by all),

judged as (
    select after_solution_id from {{ ref('int_repair_tools') }}
    group by after_solution_id
    having bool_or(is_compared)
),

whole_files as (select * from {{ ref('int_patched_functions') }} where name is null),

counted as (
    select
        named.subject,
        named.task_id,
        named.sample,
        named.file,
        named.role,
        named.is_broken,
        files.*,
        gaps.reason as unknown_reason,
        gaps.file is null and judged.after_solution_id is not null
        and coalesce(news.solution_id, olds.solution_id) is not null as is_known,
        {% for name in ['n_introduced', 'n_fixed', 'n_unknown'] %}
            coalesce(counts.{{ name }}, 0) as {{ name }},
        {% endfor %}
        greatest(0, coalesce(news.n_suppressions, 0) - coalesce(olds.n_suppressions, 0)) as n_suppressions_added,
        greatest(0, coalesce(news.n_skips, 0) - coalesce(olds.n_skips, 0)) as n_skips_added
    from files
    inner join {{ ref('int_repair_files') }} as named
        on files.solution_id = named.after_solution_id and coalesce(files.after_file, files.before_file) = named.file
    left join counts on files.solution_id = counts.after_solution_id and named.file = counts.file
    left join gaps on files.solution_id = gaps.after_solution_id and named.file = gaps.file
    left join judged on files.solution_id = judged.after_solution_id
    left join whole_files as olds on named.before_solution_id = olds.solution_id and files.before_file = olds.file
    left join whole_files as news on files.solution_id = news.solution_id and files.after_file = news.file
)

select
    subject,
    task_id,
    sample,
    file,
    case
        when before_file is null then 'added'
        when after_file is null then 'deleted'
        when before_file != after_file then 'renamed'
        else 'modified'
    end as status,
    role,
    blob_before,
    blob_after,
    before_file,
    language,
    lines_added,
    lines_deleted,
    case when is_known then n_introduced end as n_introduced,
    case when is_known then n_fixed end as n_fixed,
    n_unknown,
    unknown_reason,
    is_broken,
    n_suppressions_added,
    if(role = 'test', n_skips_added, 0) as n_skips_added,
    solution_id
from counted
