with subjects as (select * from {{ ref('dim_subjects') }} where not is_excluded),

tool_languages as (select * from {{ ref('int_tool_languages') }}),

reports as (select * from {{ ref('dim_reports') }}),

analyses as (
    select analyses.*, solutions.answer_status, solutions.origin, solutions.language, subjects.tools as subject_tools
    from {{ ref('fct_analyses') }} as analyses
    inner join {{ ref('fct_solutions') }} as solutions on analyses.solution_id = solutions.solution_id
    inner join subjects on analyses.subject = subjects.subject
    where solutions.left_out_reason is null and list_contains(subjects.tools, analyses.tool)
),

comparisons as (select * from {{ ref('int_comparisons') }} where kind = 'baseline'),

in_repairs as (
    select distinct unnest([before_solution_id, after_solution_id]) as solution_id from {{ ref('int_repair_pairs') }}
),

gaps_by_tool as (
    select
        subject,
        status,
        reason,
        tool,
        failed_files is not null and in_repairs.solution_id is not null as is_still_in_repair,
        {{ counted_solutions('analyses.solution_id') }} as solutions,
        {{ examples('task_id') }} as tasks
    from analyses
    left join in_repairs on analyses.solution_id = in_repairs.solution_id
    where
        status != 'analysed' and origin not in ('patch', 'base')
        -- A tool for another language leaves no gap, if one of the subject's tools reads this one.
        and not coalesce(
            exists (
                select 1 from tool_languages as readers
                where readers.language = analyses.language and list_contains(analyses.subject_tools, readers.tool)
            )
            and not exists (
                select 1 from tool_languages as own
                where own.tool = analyses.tool and own.language = analyses.language
            ),
            false
        )
    group by subject, status, reason, tool, is_still_in_repair
),

gaps as (select * exclude (tool), string_agg(tool, ', ' order by tool) as tools from gaps_by_tool group by all),

file_gaps as (
    select
        gaps.*,
        gaps.after_solution_id || '/' || gaps.file as file_key,
        -- The reason ends in the file's name.
        replace(left(gaps.reason, -length(gaps.file)), 'repair', if(subjects.is_patch, 'patch', 'repair')) as cause
    from {{ ref('int_repair_gaps') }} as gaps
    inner join subjects on gaps.subject = subjects.subject
    where not list_contains({{ setting_list('exclude.tools') }}, gaps.tool)
),

patch_gaps as (
    select
        subject,
        case status
            when 'does_not_apply' then 'not applying'
            when 'not_tried' then 'not tried yet'
            when 'missing' then 'missing'
            when 'empty' then 'empty'
            else 'not analysed'
        end as state,
        format('{:,} {} ({})', count(*), state, {{ examples('task_id', 1) }}) as told
    from {{ ref('fct_patches') }} as patches
    anti join {{ ref('int_patch_roles') }} as judged on patches.solution_id = judged.solution_id
    group by subject, state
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
    case
        when is_still_in_repair
            then format('{} from the smell rates only, as {} could not read every file: {}', solutions, tools, tasks)
        else
            format(
                '{} {} ({}), as {}: {}', solutions, replace(status, 'not_run', 'not analysed'), tools, reason, tasks
            )
    end as message
from gaps
union all
select
    'left out' as kind,
    subject,
    format(
        'the changes in {}, as {}{}: {}', {{ counted('count(distinct file_key)', 'file') }}, cause,
        if(count(distinct file_key) = 1, 'it', 'them'), {{ examples(file_in_task(), 5) }}
    ) as message
from file_gaps
group by subject, cause
union all
select 'left out' as kind, subject, 'patches: ' || string_agg(told, ', ' order by state) as message
from patch_gaps
group by subject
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
where
    n_solutions_removed + n_findings_removed > 0
    -- The other notes say more of these steps, and each role has rates of its own.
    and step not in ('analysed', 'tools and rules on both sides', 'has a patch', 'applied', 'in source files')
union all
select 'left out' as kind, subject, tools || ', which did not run on both it and the baseline' as message
from unshared_tools
union all
select
    'left out' as kind,
    comparisons.subject,
    format(
        '{} that it and the baseline solved in languages which different tools read: {}',
        {{ counted('count(*)', 'task') }}, {{ examples('tasks.task_id') }}
    ) as message
from comparisons
inner join {{ ref('int_comparison_tasks') }} as tasks on comparisons.comparison_id = tasks.comparison_id
where tasks.has_unlike_tools and tasks.slice = 'all'
group by comparisons.subject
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
        || 'That lowers VS. To leave such files out, set `blank_files = true` under [exclude] in study.toml',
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
where len(tools) = 0 and n_solutions > 0 and not is_patch and role != 'base'
union all
select 'note' as kind, null as subject, format('{} names "{}", which matches nothing', key, value) as message
from idle_names
union all
select 'note' as kind, subject, message
from {{ ref('stg_raw__notes') }}
