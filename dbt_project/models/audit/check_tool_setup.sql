with subjects as (select * from {{ ref('dim_subjects') }} where not is_excluded and n_solutions > 0),

subject_tools as (select subject, unnest(tools) as tool from subjects),

versions as (
    select reports.tool, reports.version, {{ examples('reports.subject') }} as subjects
    from {{ ref('dim_reports') }} as reports
    inner join subject_tools on reports.subject = subject_tools.subject and reports.tool = subject_tools.tool
    where reports.version is not null and reports.kind = 'findings' and reports.problem is null
    group by reports.tool, reports.version, reports.producer
    -- Sorald's version is not SonarQube's.
    qualify count(*) over (partition by reports.tool, coalesce(reports.producer, reports.tool)) > 1
),

missing_tools as (
    select subjects.subject, string_agg(distinct subject_tools.tool, ', ' order by subject_tools.tool) as tools
    from subjects
    inner join subject_tools on not list_contains(subjects.tools, subject_tools.tool)
    -- A subject may have no patch that applies. `unanalysed_patches` names those that lack a tool.
    where not subjects.is_patch
    group by subjects.subject
),

disabled as (select * from {{ ref('int_disabled_rules') }}),

enabled_elsewhere as (
    select subject, tool, rule from {{ ref('stg_raw__enabled_rules') }} where is_enabled
    union
    select subject, tool, rule from {{ ref('fct_rule_counts') }}
),

missing_rules as (
    select disabled.subject, disabled.tool, {{ examples('disabled.rule') }} as rules
    from disabled
    inner join subject_tools on disabled.subject = subject_tools.subject and disabled.tool = subject_tools.tool
    inner join enabled_elsewhere on disabled.tool = enabled_elsewhere.tool and disabled.rule = enabled_elsewhere.rule
    inner join subjects on enabled_elsewhere.subject = subjects.subject
    inner join {{ ref('dim_rules') }} as rules on disabled.tool = rules.tool and disabled.rule = rules.rule
    where not rules.is_excluded
    group by disabled.subject, disabled.tool
)

select
    'tool_versions' as check_name,
    null as subject,
    format(
        'The reports of {} come from different versions: {}.',
        tool, string_agg(format('{} ({})', version, subjects), '; ' order by version, subjects)
    ) as seen,
    'Rules change between versions, so part of a difference may come from the tool and not the code.' as effect,
    'Analyse every subject with one version.' as advice
from versions
group by tool
union all
select
    'rule_sets' as check_name,
    subject,
    format('{} was not analysed by {}, as other subjects were.', subject, tools) as seen,
    'Its comparisons and all rankings leave such tools out, so rows rest on different tools.' as effect,
    'Run every tool on every subject, or add the tool to tools under [exclude].' as advice
from missing_tools
union all
select
    'rule_sets' as check_name,
    subject,
    format('{} ran on {} without rules that it had for other subjects: {}.', tool, subject, rules) as seen,
    'Its comparisons and all rankings leave those rules out, so rows rest on different rules.' as effect,
    'Analyse every subject with one rule set, or add the rules to rules under [exclude].' as advice
from missing_rules
