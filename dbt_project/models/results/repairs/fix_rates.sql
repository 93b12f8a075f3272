{% set ways = ['n_edited', 'n_deleted', 'n_suppressed', 'n_file_removed'] %}
{% set counts = ['n_before', 'n_fixed', 'n_persisting', 'n_unknown', 'n_wrecked', 'n_introduced'] + ways %}

with rules as (select * from {{ ref('int_repair_rules') }}),

own as (
    select
        subject,
        tool,
        rule,
        {% for name in counts %}
            sum({{ name }}) as {{ name }},
        {% endfor %}
        sum(n_fixed + n_persisting) filter (where is_count_only) as n_from_counts
    from {{ ref('int_repair_counts') }}
    group by all
),

paper as (
    select
        subject,
        tool,
        rule,
        count(*) filter (where change = 'fixed') as paper_n_fixed,
        count(*) filter (where change != 'unknown') as paper_n_before
    from {{ kept_changes(ref('paper_violation_changes'), 'changes.violation_id') }}
    where side = 'before'
    group by all
),

attempts as (
    select distinct
        pairs.subject,
        links.solution_id,
        links.file,
        attempts.* exclude (report_id, position, location_id)
    from {{ ref('stg_raw__repair_attempts') }} as attempts
    inner join {{ ref('stg_raw__location_links') }} as links using (report_id, location_id)
    inner join {{ ref('int_repair_pairs') }} as pairs on links.solution_id = pairs.after_solution_id
),

claimed as (
    select
        subject,
        'sonarqube' as tool,
        rule,
        count(*) filter (where outcome = 'performed') as n_claimed,
        count(*) filter (where outcome = 'crashed') as n_crashed
    from attempts
    group by all
),

by_rule as (
    select
        *,
        unnest(if(is_target, ['rule', 'all', 'target'], ['rule', 'all'])) as scope
    from own
    inner join rules using (subject, tool, rule)
    left join paper using (subject, tool, rule)
    left join claimed using (subject, tool, rule)
),

scoped as (
    select
        * replace (
            {% for name in ['tool', 'rule', 'is_target', 'is_layout', 'issue_type', 'sorald_position'] %}
                if(scope = 'rule', {{ name }}, null) as {{ name }}{{ ',' if not loop.last }}
            {% endfor %}
        )
    from by_rule
    union all by name
    select distinct subject, unnest(['all', 'target']) as scope from {{ ref('int_repair_pairs') }}
),

summed as (
    select
        subject,
        scope,
        tool,
        rule,
        is_target,
        is_layout,
        issue_type,
        sorald_position,
        {% for name in counts + ['n_from_counts'] %}
            {{ total(name) }} as {{ name }},
        {% endfor %}
    {% for name in ['paper_n_before', 'paper_n_fixed', 'n_claimed', 'n_crashed'] %}
        sum({{ name }})::bigint as {{ name }}{{ ',' if not loop.last }}
    {% endfor %}
    from scoped
    group by all
),

intervals as (
    select * from {{ ref('int_repair_estimates') }}
    where other_subject is null
)

select
    summed.subject,
    summed.scope,
    summed.tool,
    summed.rule,
    summed.n_before,
    summed.n_fixed,
    summed.n_persisting,
    summed.n_unknown,
    summed.n_fixed / nullif(summed.n_fixed + summed.n_persisting, 0) as fix_rate,
    intervals.ci_low,
    intervals.ci_high,
    summed.paper_n_fixed / nullif(summed.paper_n_before, 0) as paper_fix_rate,
    {% for way in ways %}
        if(summed.n_fixed = 0 or {{ ways | join(' + ') }} > 0, summed.{{ way }}, null) as {{ way }},
    {% endfor %}
    summed.is_target,
    summed.is_layout,
    summed.issue_type,
    summed.sorald_position,
    summed.n_wrecked,
    summed.n_introduced,
    summed.n_from_counts,
    summed.paper_n_before,
    summed.paper_n_fixed,
    summed.n_claimed,
    summed.n_crashed
from summed
left join intervals
    on
        summed.subject = intervals.subject
        and intervals.measure = case summed.scope when 'target' then 'fix_rate' when 'all' then 'all_rules_fix_rate' end
where summed.scope != 'rule' or summed.n_before > 0
