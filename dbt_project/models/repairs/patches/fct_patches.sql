with pairs as (select * from {{ ref('int_repair_sides') }} where is_patch),

files as (select * from {{ ref('fct_patch_files') }}),

functions as (select * from {{ ref('fct_patch_functions') }}),

sizes as (
    select
        solution_id,
        count(*) as n_files,
        sum(lines_added) as lines_added,
        sum(lines_deleted) as lines_deleted,
        count(*) filter (where role = 'source') as n_source_files,
        {{ total('lines_added + lines_deleted', "role = 'source'") }} as source_lines_changed,
        {{ total('n_suppressions_added', "role in ('source', 'test')") }} as n_suppressions_added,
        sum(n_skips_added) as n_tests_skipped,
        list(coalesce(before_file, file)) filter (where role = 'source') as source_files,
        bool_or(role = 'source' and (is_broken or unknown_reason is not null)) as has_unknown_functions
    from files
    group by solution_id
),

-- A test that only moved to another file or class is not deleted.
moved_tests as (
    select distinct subject, task_id, sample, split_part(function_name, '.', -1) as test_name
    from functions
    where is_test and status = 'added'
),

touched as (
    select
        functions.subject,
        functions.task_id,
        functions.sample,
        list(functions.file || ':' || functions.function_name) filter (where functions.role = 'source') as names,
        {% for measure in ['cyclomatic', 'cognitive'] %}
            {{ total('coalesce(' ~ measure ~ '_after, 0) - coalesce(' ~ measure ~ '_before, 0)', "role = 'source'") }}
                as {{ measure }}_change,
        {% endfor %}
        count(*) filter (where functions.is_test and functions.status = 'deleted' and moved_tests.test_name is null)
            as n_tests_deleted
    from functions
    left join moved_tests
        on
            (functions.subject, functions.task_id, functions.sample, split_part(functions.function_name, '.', -1))
            = (moved_tests.subject, moved_tests.task_id, moved_tests.sample, moved_tests.test_name)
    group by all
),

findings as (
    select
        judged.solution_id,
        {% for role in ['source', 'all'] %}
            {% for name in ['n_introduced', 'n_fixed'] %}
                max(coalesce(counts.{{ name }}, 0)) filter (where judged.role = '{{ role }}') as {{ role }}_{{ name }},
            {% endfor %}
        {% endfor %}
        count(*) as n_roles
    from {{ ref('int_patch_roles') }} as judged
    left join {{ ref('int_patch_counts') }} as counts
        on judged.solution_id = counts.solution_id and judged.role = counts.role and counts.scope = 'reported'
    group by judged.solution_id
),

patches as (
    select
        pairs.subject,
        pairs.task_id,
        pairs.sample,
        pairs.is_resolved,
        pairs.n_files_broken,
        patches.*,
        patches.status in ('applied', 'applied_with_fuzz') as is_applied,
        sizes.* exclude (solution_id, source_files),
        coalesce(sizes.source_files, []) as source_files,
        case when is_applied and not sizes.has_unknown_functions then coalesce(touched.names, []) end as functions,
        touched.* exclude (subject, task_id, sample, names),
        findings.* exclude (solution_id, n_roles)
    from pairs
    inner join {{ ref('stg_raw__patches') }} as patches on pairs.after_solution_id = patches.solution_id
    left join sizes on patches.solution_id = sizes.solution_id
    left join touched using (subject, task_id, sample)
    left join findings on patches.solution_id = findings.solution_id
),

gold as (
    select patches.* from patches
    semi join {{ ref('dim_subjects') }} as subjects on patches.subject = subjects.subject and subjects.role = 'baseline'
    where patches.is_applied and patches.sample = 0
)

select
    own.subject,
    own.task_id,
    own.sample,
    own.status,
    {% for name in ['n_files', 'lines_added', 'lines_deleted'] %}
        case when own.status != 'not_tried' then coalesce(own.{{ name }}, 0)::bigint end as {{ name }},
    {% endfor %}
    own.is_resolved,
    verdicts.outcome,
    own.source_n_introduced as n_introduced,
    own.source_n_fixed as n_fixed,
    own.all_n_introduced as n_introduced_anywhere,
    own.all_n_fixed as n_fixed_anywhere,
    case when own.is_applied then own.n_files_broken end as n_files_broken,
    own.n_source_files,
    own.source_lines_changed,
    len(own.functions) as n_functions_touched,
    {% for measure in ['cyclomatic', 'cognitive'] %}
        case when own.functions is not null then coalesce(own.{{ measure }}_change, 0) end as {{ measure }}_change,
    {% endfor %}
    case when own.is_applied then {{ overlap('own.source_files', 'gold.source_files') }} end as file_overlap,
    {{ overlap('own.functions', 'gold.functions') }} as function_overlap,
    own.n_suppressions_added,
    case when own.is_applied then coalesce(own.n_tests_deleted, 0) end as n_tests_deleted,
    own.n_tests_skipped::bigint as n_tests_skipped,
    own.repo,
    own.base_commit,
    own.reason as git_apply_error,
    own.published as published_result,
    own.solution_id
from patches as own
inner join {{ ref('repair_verdicts') }} as verdicts
    on (own.subject, own.task_id, own.sample) = (verdicts.subject, verdicts.task_id, verdicts.sample)
left join gold on own.task_id = gold.task_id
