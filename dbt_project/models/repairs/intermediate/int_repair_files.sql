with pairs as (select * from {{ ref('int_repair_pairs') }}),

solutions as (select * from {{ ref('fct_solutions') }}),

stored as (select solution_id, file, code_hash from {{ ref('stg_raw__solution_files') }}),

patch_files as (
    select pairs.subject, pairs.task_id, pairs.sample, files.*
    from pairs
    inner join {{ ref('stg_raw__patch_files') }} as files on pairs.after_solution_id = files.solution_id
),

-- A new file or folder at the top of a repository belongs there if the baseline's patch makes it too.
expected_tops as (
    select distinct patch_files.task_id, split_part(patch_files.after_file, '/', 1) as top
    from patch_files
    semi join {{ ref('dim_subjects') }} as subjects
        on patch_files.subject = subjects.subject and subjects.role = 'baseline'
),

of_patches as (
    select
        patch_files.subject,
        patch_files.task_id,
        patch_files.sample,
        patch_files.before_file,
        unnest(list_distinct([patch_files.before_file, patch_files.after_file])) as file,
        patch_files.before_file is null as is_added,
        true as is_changed,
        patch_files.is_outside_project and expected_tops.top is null as is_outside_project,
        false as is_only_file
    from patch_files
    left join expected_tops
        on
            patch_files.task_id = expected_tops.task_id
            and split_part(patch_files.after_file, '/', 1) = expected_tops.top
),

sides as (
    select *, unnest([before_solution_id, after_solution_id]) as solution_id
    from pairs
    where not is_patch
),

of_others as (
    select
        sides.subject,
        sides.task_id,
        sides.sample,
        stored.file,
        max(stored.file) filter (where sides.solution_id = sides.before_solution_id) as before_file,
        before_file is null as is_added,
        count(*) = 1 or min(stored.code_hash) != max(stored.code_hash) as is_changed,
        false as is_outside_project,
        max(max(solutions.n_files)) over (partition by sides.subject, sides.task_id, sides.sample) = 1 as is_only_file
    from sides
    inner join stored on sides.solution_id = stored.solution_id
    inner join solutions on sides.solution_id = solutions.solution_id
    group by sides.subject, sides.task_id, sides.sample, stored.file
),

files as (
    select * from of_patches
    union all by name
    select * from of_others
),

names as (select distinct file, is_added, is_outside_project from files where not is_only_file),

chosen as (
    select substr(key, len('roles.') + 1) as role, value as pattern
    from {{ ref('stg_raw__settings') }}
    where starts_with(key, 'roles.')
),

-- The study's longest glob comes first, and then the first of our own rules.
candidates as (
    select names.*, chosen.role, -length(chosen.pattern) as position
    from names
    inner join chosen on names.file glob chosen.pattern or ('/' || names.file) glob chosen.pattern
    union all by name
    select names.*, rules.role, rules.position
    from names
    inner join {{ ref('file_roles') }} as rules
        on case rules.applies_to
            when 'added' then names.is_added when 'outside' then names.is_outside_project else true
        end
    where regexp_matches(names.file, rules.pattern)
),

roles as (
    select file, is_added, is_outside_project, arg_min(role, (position, role)) as role
    from candidates
    group by all
)

select
    files.subject,
    files.task_id,
    files.sample,
    files.file,
    pairs.before_solution_id,
    pairs.after_solution_id,
    coalesce(case when not files.is_only_file then roles.role end, 'source') as role,
    files.is_changed,
    coalesce(list_contains(news.unparsed_files, files.file), false)
    and not coalesce(list_contains(olds.unparsed_files, files.before_file), false)
    -- A solution's only file is the same file under any name.
    and not (files.is_only_file and olds.parses is not true) as is_broken
from files
inner join pairs on (files.subject, files.task_id, files.sample) = (pairs.subject, pairs.task_id, pairs.sample)
left join roles
    on (files.file, files.is_added, files.is_outside_project) = (roles.file, roles.is_added, roles.is_outside_project)
left join solutions as olds on pairs.before_solution_id = olds.solution_id
left join solutions as news on pairs.after_solution_id = news.solution_id
