with patches as (
    select *, status in ('applied', 'applied_with_fuzz') as is_applied
    from {{ ref('fct_patches') }}
),

by_task as (
    select
        subject,
        task_id,
        avg(is_resolved::integer) as resolved_share,
        avg(is_resolved::integer) filter (where status != 'missing') as submitted_share
    from patches
    group by all
),

resolved as (
    select
        subject,
        {{ exact_mean('resolved_share') }} as resolved_rate,
        {{ exact_mean('submitted_share') }} as resolved_rate_of_submitted
    from by_task
    group by subject
),

counts as (
    select
        subject,
        count(distinct task_id) as n_tasks,
        count(*) as n_patches,
        count(*) filter (where is_applied) as n_applied,
        count(*) filter (where status = 'applied_with_fuzz') as n_with_fuzz,
        count(*) filter (where status = 'does_not_apply') as n_not_applying,
        count(*) filter (where status = 'empty') as n_empty,
        count(*) filter (where status = 'missing') as n_missing,
        count(*) filter (where status = 'not_tried') as n_not_tried,
        count(*) filter (where is_resolved) as n_resolved,
        count(*) filter (where is_resolved is null) as n_without_verdict,
        bool_or(is_resolved is not null and is_applied) or bool_or(published_result is not null) as has_results,
        count(n_introduced) as n_judged,
        count(*) filter (where n_introduced > 0) as n_with_new_findings,
        count(*) filter (where n_files_broken > 0) as n_with_broken_file,
        median(source_lines_changed) as median_source_lines_changed,
        {% for name in ['file_overlap', 'function_overlap', 'cyclomatic_change', 'cognitive_change'] %}
            {{ exact_mean(name) }} as mean_{{ name }},
        {% endfor %}
    {% for name in ['n_suppressions_added', 'n_tests_deleted', 'n_tests_skipped'] %}
        sum({{ name }})::bigint as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
    from patches
    group by subject
)

select
    subject,
    n_tasks,
    n_patches,
    n_applied,
    n_with_fuzz,
    n_not_applying,
    n_empty,
    n_missing,
    n_not_tried,
    case when has_results then n_resolved end as n_resolved,
    n_without_verdict,
    -- Without results, only the patches that failed to apply would have a verdict.
    case when has_results then resolved_rate end as resolved_rate,
    case when has_results then resolved_rate_of_submitted end as resolved_rate_of_submitted,
    n_judged,
    n_with_new_findings,
    n_with_broken_file,
    median_source_lines_changed,
    mean_file_overlap,
    mean_function_overlap,
    mean_cyclomatic_change,
    mean_cognitive_change,
    n_suppressions_added,
    n_tests_deleted,
    n_tests_skipped
from counts
inner join resolved using (subject)
