with subjects as (select * from {{ ref('dim_subjects') }} where not is_excluded),

reports as (select * from {{ ref('dim_reports') }}),

analyses as (
    select analyses.*, solutions.answer_status
    from {{ ref('fct_analyses') }} as analyses
    inner join {{ ref('fct_solutions') }} as solutions on analyses.solution_id = solutions.solution_id
    inner join subjects on analyses.subject = subjects.subject
    where solutions.left_out_reason is null and list_contains(subjects.tools, analyses.tool)
),

comparisons as (select * from {{ ref('int_comparisons') }} where kind = 'baseline'),

gaps_by_tool as (
    select subject, status, reason, tool, {{ counted_solutions() }} as solutions, {{ examples('task_id') }} as tasks
    from analyses
    where status != 'analysed'
    group by subject, status, reason, tool
),

gaps as (
    select subject, status, reason, solutions, tasks, string_agg(tool, ', ' order by tool) as tools
    from gaps_by_tool
    group by subject, status, reason, solutions, tasks
),

assumptions as (
    select subject, string_agg(distinct tool, ', ' order by tool) as tools
    from analyses
    where status = 'analysed' and evidence = 'assumed'
    group by subject
),

member_tools as (
    select comparisons.subject, comparisons.tools as shared_tools, unnest(subjects.tools) as tool
    from comparisons
    inner join subjects on list_contains(comparisons.members, subjects.subject)
),

unshared_tools as (
    select subject, string_agg(tool, ', ' order by tool) as tools
    from member_tools
    where not list_contains(shared_tools, tool)
    group by subject
),

fired as (select distinct subject, tool, rule from {{ ref('fct_rule_counts') }}),

unshared_rules as (
    select comparisons.subject, {{ examples('fired.rule') }} as rules
    from comparisons
    inner join fired on list_contains(comparisons.members, fired.subject)
    inner join {{ ref('int_disabled_rules') }} as disabled
        on
            list_contains(comparisons.members, disabled.subject)
            and fired.tool = disabled.tool and fired.rule = disabled.rule
    where list_contains(comparisons.tools || ['unknown'], fired.tool)
    group by comparisons.subject
),

unmatched_others as (
    select
        reports.subject,
        reports.kind,
        {{ examples("coalesce(locations.path, locations.type_name, '')") }} as names
    from {{ ref('stg_raw__location_links') }} as links
    inner join {{ ref('stg_raw__locations') }} as locations using (report_id, location_id)
    inner join reports on links.report_id = reports.report_id
    where links.solution_id is null and reports.kind != 'findings'
    group by reports.subject, reports.kind
),

unjudged as (
    select * from {{ ref('fct_solutions') }}
    where is_correct is null and left_out_reason is null
),

idle_names as (
    select named.value, named.key
    from {{ ref('stg_raw__settings') }} as named
    anti join {{ ref('dim_rules') }} as rules
        on list_contains(
            [lower(rules.rule), lower(rules.tool || ':' || rules.rule), lower(rules.canonical_rule), rules.tool],
            lower(named.value)
        )
    anti join {{ ref('stg_raw__settings') }} as renamed on renamed.key = 'stored_as.' || lower(named.value)
    where named.key in ('exclude.rules', 'exclude.tools')
)

select
    'left out' as kind,
    subject,
    format(
        '{} {} ({}), as {}: {}',
        solutions, replace(status, 'not_run', 'not analysed'), tools, reason, tasks
    ) as message
from gaps
union all
select
    'left out' as kind,
    subject,
    format(
        '{} without a verdict, as the request failed: {}. Pass rates leave them out',
        {{ counted_solutions() }}, {{ examples('task_id') }}
    ) as message
from unjudged
where answer_status = 'errored'
group by subject
union all
select
    'left out' as kind,
    tests.subject,
    format(
        '{} without a verdict, as {}: {}',
        {{ counted_solutions('tests.solution_id', 'tests.task_id') }}, tests.message,
        {{ examples('tests.task_id') }}
    ) as message
from {{ ref('fct_tests') }} as tests
semi join unjudged on tests.solution_id = unjudged.solution_id
where tests.outcome = 'skipped' and tests.exception = 'NotRun'
group by tests.subject, tests.message
union all
select
    'left out' as kind,
    subject,
    format(
        '{} and {} at the step "{}"',
        {{ counted('n_solutions_removed', 'solution') }}, {{ counted('n_findings_removed', 'finding') }}, step
    ) as message
from {{ ref('study_funnel') }}
where n_solutions_removed + n_findings_removed > 0 and step not in ('analysed', 'tools and rules on both sides')
union all
select 'left out' as kind, subject, tools || ', which did not run on both it and the baseline' as message
from unshared_tools
union all
select 'left out' as kind, subject, 'rules enabled on only one of it and the baseline: ' || rules as message
from unshared_rules
union all
select
    'left out' as kind,
    subject,
    format('{} whose path {}: {}', {{ counted('count(*)', 'unmatched finding') }}, problem, {{ examples('path') }})
        as message
from {{ ref('unmatched_findings') }}
group by subject, problem
union all
select 'left out' as kind, subject, format('unmatched {} results: {}', kind, names) as message
from unmatched_others
union all
select
    'left out' as kind,
    subject,
    format('{}{}: {}', case when report_id is null then 'skipped ' else '' end, {{ examples('path') }}, problem)
        as message
from reports
where problem is not null
group by subject, problem, case when report_id is null then 'skipped ' else '' end
union all
select
    'assumed' as kind,
    subject,
    format(
        'solutions that the reports of {} do not name are assumed analysed and clean. A missing shard, '
        || 'or code added after the run, would look the same. Set `covers` in study.toml to confirm it',
        tools
    ) as message
from assumptions
union all
select
    'assumed' as kind,
    subject,
    format(
        '{} with a blank file counted as analysed, since a tool reported a finding in it: {}. '
        || 'That lowers VS; `blank_files = true` under [exclude] leaves such files out',
        {{ counted_solutions() }}, {{ examples('task_id') }}
    ) as message
from analyses
where status = 'analysed' and answer_status = 'empty'
group by subject
union all
select 'note' as kind, subject, {{ examples('path') }} || ': ' || warnings as message
from reports
where warnings is not null
group by subject, warnings
union all
select 'note' as kind, subject, 'no tool analysed any of its solutions' as message
from subjects
where len(tools) = 0 and n_solutions > 0
union all
select 'note' as kind, null as subject, format('{} names "{}", which matches nothing', key, value) as message
from idle_names
union all
select 'note' as kind, subject, message
from {{ ref('stg_raw__notes') }}
