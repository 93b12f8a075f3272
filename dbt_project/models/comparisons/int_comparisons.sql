-- The findings in the files that a patch touches are mostly older than it, so it has no smell rate.
with subjects as (select * from {{ ref('dim_subjects') }} where not is_excluded and not is_patch and role != 'base'),

ranked as (select * from subjects where role != 'repair' and len(tools) > 0),

study as (
    select
        (select max(subjects.subject) from subjects where subjects.role = 'baseline') as baseline,
        (select max(ranked.subject) from ranked where ranked.role = 'baseline') as ranked_baseline,
        (select list(ranked.subject) from ranked) as everyone
),

wanted as (
    select
        'baseline' as kind,
        subjects.subject,
        study.baseline as against,
        [subjects.subject, study.baseline] as members
    from subjects
    cross join study
    union all
    select 'common' as kind, ranked.subject, study.ranked_baseline as against, study.everyone as members
    from ranked
    cross join study
    union all
    select 'common' as kind, {{ average_subject() }} as subject, ranked_baseline as against, everyone as members
    from study
    where exists (select 1 from ranked where ranked.role = 'model')
    union all
    select 'pair' as kind, one.subject, other.subject as against, [one.subject, other.subject] as members
    from ranked as one
    inner join ranked as other on one.subject < other.subject
    where one.role = 'model' and other.role = 'model'
    union all
    select distinct 'factor' as kind, subject, against, [subject, against] as members
    from {{ ref('int_factor_pairs') }} as pairs
    where not is_confounded and list_has_all((select list(subjects.subject) from subjects), [pairs.subject, against])
),

comparisons as (
    select
        row_number() over (order by kind, subject, against) as comparison_id,
        * replace (list_sort(list_distinct(members)) as members)
    from wanted
),

member_tools as (
    select
        comparisons.comparison_id,
        len(comparisons.members) as n_members,
        unnest(subjects.tools) as tool
    from comparisons
    inner join subjects on list_contains(comparisons.members, subjects.subject)
),

shared_tools as (
    select comparison_id, tool
    from member_tools
    group by comparison_id, tool
    having count(*) = max(n_members)
),

tool_lists as (select comparison_id, list(tool order by tool) as tools from shared_tools group by comparison_id),

disabled as (
    select distinct
        comparisons.comparison_id,
        rules.tool,
        rules.rule
    from comparisons
    inner join {{ ref('int_disabled_rules') }} as rules on list_contains(comparisons.members, rules.subject)
),

-- A matrix's unknown columns have no tool of their own, and count wherever every side has them.
comparable as (
    select
        tool_lists.comparison_id,
        list(rules.tool || ':' || rules.rule order by rules.tool, rules.rule) as rules
    from tool_lists
    inner join {{ ref('dim_rules') }} as rules on list_contains(tool_lists.tools || ['unknown'], rules.tool)
    anti join disabled using (comparison_id, tool, rule)
    where not rules.is_excluded
    group by tool_lists.comparison_id
)

select
    comparisons.*,
    coalesce(tool_lists.tools, []) as tools,
    coalesce(comparable.rules, []) as rules,
    -- Comparisons over the same tools and rules share their per-task values.
    dense_rank() over (order by tool_lists.tools, comparable.rules) as basis_id
from comparisons
left join tool_lists on comparisons.comparison_id = tool_lists.comparison_id
left join comparable on comparisons.comparison_id = comparable.comparison_id
