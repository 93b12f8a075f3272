with target_tools as (
    select distinct subject, tool from {{ ref('int_repair_rules') }}
    where is_target
),

analysed as (
    select
        tools.subject,
        tools.task_id,
        tools.sample,
        bool_or(tools.is_compared) as is_compared,
        list(tools.tool) filter (where tools.is_expected and not tools.is_compared) as tools_missing,
        list(tools.tool) filter (where len(tools.roles_in_doubt) > 0) as tools_with_gaps,
        bool_or(list_contains(tools.roles_in_doubt, 'source')) as has_source_gap,
        bool_or(tools.is_before_analysed and target_tools.tool is not null)
        and not bool_or(tools.is_expected and not tools.is_before_analysed and target_tools.tool is not null)
            as are_targets_known
    from {{ ref('int_repair_tools') }} as tools
    left join target_tools on tools.subject = target_tools.subject and tools.tool = target_tools.tool
    group by all
),

findings as (
    select
        subject,
        task_id,
        sample,
        {{ total('n_before', 'is_target and is_before_analysed') }} as n_targets,
        {{ total('n_fixed', 'is_target') }} as n_targets_fixed,
        {{ total('n_suppressed + n_file_removed', 'is_target') }} as n_targets_hidden,
        -- Behind equal counts, one finding may have gone and another come.
        {{ total('n_unknown - n_wrecked + if(is_count_only, n_persisting, 0)', 'is_target and is_before_analysed') }}
            as n_targets_in_doubt,
        {{ total('n_introduced', 'not is_layout') }} as n_new,
        {{ total('n_introduced', 'is_layout') }} as n_new_layout,
        {{ total('n_introduced_in_source') }} as n_new_in_source,
        list(tool) filter (where n_introduced > 0 and not is_layout) as tools_with_new,
        list(tool) filter (
            where not is_layout and is_compared and (n_unknown_after > 0 or (is_count_only and n_persisting > 0))
        ) as tools_in_doubt
    from {{ ref('int_repair_counts') }}
    group by all
),

tests as (
    select
        subject,
        task_id,
        sample,
        count(*) filter (where before_outcome = 'passed') as n_tests,
        count(*) filter (where change = 'still_passes') as n_tests_passing,
        count(*) filter (where cause != 'no test report') as n_tests_lost
    from {{ ref('fct_test_changes') }}
    group by all
),

code as (
    select
        subject,
        task_id,
        sample,
        bool_or(status != 'unchanged') as changed,
        sum(n_working_statements_deleted)::bigint as n_deleted,
        bool_or(n_working_statements_deleted is null) as has_unknown_deletions,
        bool_or(n_working_statements_deleted > 0 and 2 * coalesce(n_statements_after, 0) <= n_statements_before)
            as is_gutted
    from {{ ref('fct_code_changes') }}
    group by all
),

steps as (
    select
        sides.subject,
        sides.repairs,
        sides.task_id,
        sides.sample,
        case when findings.n_targets > 0 then true when analysed.are_targets_known then false end as had_target,
        code.changed,
        case
            when findings.n_targets_fixed > findings.n_targets_hidden then true
            when had_target is not null and coalesce(findings.n_targets_in_doubt, 0) = 0 then false
        end as fixed_target,
        case when sides.after_compiles then true when sides.stopped_compiling then false end as still_compiles,
        coalesce(tests.n_tests > 0 or sides.before_is_correct, false) as passed_before,
        -- Where single tests can be followed, a verdict drawn from the same report adds only new and missing ones.
        case
            when sides.after_correctness_source != 'test results' or coalesce(tests.n_tests, 0) = 0
                then sides.after_is_correct
        end as whole_verdict,
        case
            when tests.n_tests_lost > 0 then false
            when sides.after_answer_status = 'errored' then null
            when sides.before_is_correct and not whole_verdict then false
            when tests.n_tests > 0 and tests.n_tests_passing = tests.n_tests then true
            when whole_verdict then true
        end as still_passes,
        list_sort(list_distinct(coalesce(findings.tools_with_new, []))) as tools_with_new,
        list_sort(
            list_distinct(list_concat(analysed.tools_missing, analysed.tools_with_gaps, findings.tools_in_doubt, []))
        ) as doubted,
        case
            when findings.n_new > 0 then false
            when analysed.is_compared and len(doubted) = 0 then true
        end as added_nothing,
        case when code.n_deleted > 0 then false when not code.has_unknown_deletions then true end as kept_working_code,
        code.is_gutted,
        case when sides.is_resolved then 'resolved' when not sides.is_resolved then 'unresolved' else 'not judged' end
        || case
            when sides.patch_status in ('missing', 'empty') then ', no patch'
            when sides.patch_status = 'does_not_apply' then ', does not apply'
            when sides.n_files_broken > 0 then ', broke a file'
            when findings.n_new_in_source > 0 then ', added findings'
            when
                analysed.is_compared and not analysed.has_source_gap
                and len(doubted) = coalesce(len(analysed.tools_with_gaps), 0)
                then ', added nothing'
            else ', findings unknown'
        end as outcome,
        sides.after_is_correct and not sides.before_is_correct as became_correct,
        case when had_target is not null then coalesce(findings.n_targets, 0) end as n_targets,
        {% for name in ['n_targets_fixed', 'n_new', 'n_new_layout'] %}
            case when analysed.is_compared then coalesce(findings.{{ name }}, 0) end as {{ name }},
        {% endfor %}
        tests.n_tests,
        tests.n_tests_lost,
        code.n_deleted as n_working_statements_deleted
    from {{ ref('int_repair_sides') }} as sides
    left join analysed using (subject, task_id, sample)
    left join findings using (subject, task_id, sample)
    left join tests using (subject, task_id, sample)
    left join code using (subject, task_id, sample)
)

select
    subject,
    repairs,
    task_id,
    sample,
    case
        when not still_compiles then 'stopped compiling'
        when not still_passes then 'broke tests'
        when is_gutted then 'gutted'
        when changed and not had_target then 'needless change'
        when not had_target then 'nothing to fix'
        when not changed then 'unchanged'
        when not fixed_target then 'fixed nothing'
        when not kept_working_code then 'deleted working code'
        when not added_nothing then 'added violations'
        when {{ funnel_steps() | join(' and ') }} then 'safe fix'
        when fixed_target then 'unverified fix'
        else 'unknown'
    end as verdict,
    {{ funnel_steps() | join(' and ') }} as is_safe_fix,
    had_target,
    changed,
    fixed_target,
    still_compiles,
    still_passes,
    added_nothing,
    kept_working_code,
    changed and not had_target as is_needless_change,
    passed_before,
    tools_with_new,
    is_gutted,
    became_correct,
    n_targets,
    n_targets_fixed,
    n_new,
    n_new_layout,
    n_tests,
    n_tests_lost,
    n_working_statements_deleted,
    doubted as tools_in_doubt,
    outcome
from steps
