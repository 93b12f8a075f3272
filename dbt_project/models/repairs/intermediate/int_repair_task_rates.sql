with verdicts as (select * from {{ ref('repair_verdicts') }}),

subjects as (
    select * from {{ ref('dim_subjects') }}
    where not is_excluded
),

-- A repair is measured alone, and beside each other repair of the same subject.
matchups as (
    select subject, subject as other_subject, null::varchar[] as shared_tools from subjects
    where repairs is not null
    union all
    select
        own.subject,
        other.subject as other_subject,
        list_intersect(own.tools, other.tools) as shared_tools
    from subjects as own
    inner join subjects as other on own.repairs = other.repairs and own.subject != other.subject
),

solutions as (
    select
        matchups.subject,
        matchups.other_subject,
        own.task_id,
        own.sample,
        {% for side in ['own', 'other'] %}
            -- Neither answers for findings of a tool that did not run on the other.
            case
                when matchups.shared_tools is null then {{ side }}.added_nothing
                when list_has_any(matchups.shared_tools, {{ side }}.tools_with_new) then false
                when not list_has_any(matchups.shared_tools, {{ side }}.tools_in_doubt) then true
            end as {{ side }}_added_nothing,
            {{ side }}.n_new is not null as is_{{ side }}_compared,
            {{ side }}.changed and {{ side }}.kept_working_code
            and {{ side }}.still_compiles and {{ side }}.still_passes
            and {{ side }}_added_nothing as is_{{ side }}_harmless,
            {{ side }}.still_passes as {{ side }}_passes,
        {% endfor %}
        own.passed_before
    from matchups
    inner join verdicts as own on matchups.subject = own.subject
    inner join verdicts as other
        on matchups.other_subject = other.subject and own.task_id = other.task_id and own.sample = other.sample
),

counts as (
    select
        *,
        n_fixed + n_persisting as n_known,
        n_fixed - n_suppressed - n_file_removed as n_mended
    from {{ ref('int_repair_counts') }}
    where n_before > 0
),

findings as (
    select
        solutions.subject,
        solutions.other_subject,
        solutions.task_id,
        own.is_target and other.is_target as is_target,
        if(own.n_known = other.n_known, own.n_known, 0) as n_known,
        if(own.n_known + own.n_wrecked = other.n_known + other.n_wrecked, own.n_known + own.n_wrecked, 0) as n_judged,
    {% for side in ['own', 'other'] %}
        {{ side }}.n_fixed as {{ side }}_fixed,
        if(solutions.is_{{ side }}_harmless, {{ side }}.n_mended, 0) as {{ side }}_safe,
        if(solutions.is_{{ side }}_harmless is null, {{ side }}.n_mended, 0)
            as {{ side }}_unsure{{ ',' if not loop.last }}
    {% endfor %}
    from solutions
    inner join counts as own using (subject, task_id, sample)
    inner join counts as other
        on
            solutions.other_subject = other.subject
            and (own.task_id, own.sample, own.tool, own.rule) = (other.task_id, other.sample, other.tool, other.rule)
),

tests as (
    select
        subject,
        task_id,
        sample,
        starts_with(coalesce(class_name, ''), 'regression:') as is_generated,
        count(*) as n_tests,
        count(*) filter (where change = 'still_passes') as n_passing
    from {{ ref('fct_test_changes') }}
    where change in ('still_passes', 'broken', 'vanished')
    group by all
),

measured as (
    select
        subject, other_subject, task_id,
        unnest(if(is_target, ['fix_rate', 'all_rules_fix_rate'], ['all_rules_fix_rate'])) as measure,
        n_known as n, own_fixed as own_hits, other_fixed as other_hits
    from findings
    union all by name
    select
        subject, other_subject, task_id,
        'safe_fix_rate' as measure,
        n_judged as n, own_safe as own_hits, other_safe as other_hits, own_unsure, other_unsure
    from findings
    where is_target
    union all by name
    select
        solutions.subject, solutions.other_subject, solutions.task_id,
        'pass_rate' as measure,
        own.n_tests as n, own.n_passing as own_hits, other.n_passing as other_hits
    from solutions
    inner join tests as own using (subject, task_id, sample)
    inner join tests as other
        on
            solutions.other_subject = other.subject
            and (own.task_id, own.sample, own.is_generated, own.n_tests)
            = (other.task_id, other.sample, other.is_generated, other.n_tests)
    union all by name
    select
        subject, other_subject, task_id,
        'solution_pass_rate' as measure,
        1 as n, own_passes::integer as own_hits, other_passes::integer as other_hits
    from solutions
    where passed_before and own_passes is not null and other_passes is not null
    union all by name
    select
        subject, other_subject, task_id,
        'new_finding_rate' as measure,
        1 as n, (not own_added_nothing)::integer as own_hits, (not other_added_nothing)::integer as other_hits
    from solutions
    where is_own_compared and is_other_compared and own_hits is not null and other_hits is not null
)

select
    subject,
    nullif(other_subject, subject) as other_subject,
    measure,
    task_id,
{% for name in ['n', 'own_hits', 'other_hits', 'own_unsure', 'other_unsure'] %}
    {{ total(name) }} as {{ name }}{{ ',' if not loop.last }}
{% endfor %}
from measured
where measured.n > 0
group by all
