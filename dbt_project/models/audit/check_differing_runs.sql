with reports as (
    select reports.report_id, reports.run_id, reports.subject, reports.tool, reports.path, stored.lists_files
    from {{ ref('dim_reports') }} as reports
    inner join {{ ref('stg_raw__reports') }} as stored on reports.report_id = stored.report_id
    where
        reports.kind = 'findings'
        and reports.subject in (select subject from {{ ref('dim_subjects') }} where not is_excluded)
),

runs as (
    select run_id, subject, tool, min(path) as path, bool_or(lists_files) as lists_files
    from reports
    group by run_id, subject, tool
),

places as (
    select
        links.report_id,
        links.location_id,
        reports.run_id,
        reports.tool,
        links.solution_id,
        coalesce(links.file, '') as file
    from {{ ref('stg_raw__location_links') }} as links
    inner join reports on links.report_id = reports.report_id
    where links.solution_id is not null
),

run_files as (
    select run_id, tool, solution_id, file, count(*) over (partition by run_id) as n_files
    from places
    group by run_id, tool, solution_id, file
),

-- Each pair of runs that name a file in common, in both orders.
pairs as (
    select
        one.run_id,
        other.run_id as other_run_id,
        count(*) / (max(one.n_files) + max(other.n_files) - count(*)) as overlap
    from run_files as one
    inner join run_files as other using (tool, solution_id, file)
    where one.run_id != other.run_id
    group by one.run_id, other.run_id
),

cells as (
    select
        places.run_id,
        places.solution_id,
        places.file,
        coalesce(module_ids.check_name, findings.rule) as rule,
        sum(hash(findings.start_line)) as line_hash,
        case
            when count(findings.start_column) = count(*) then sum(hash(findings.start_line, findings.start_column))
        end as column_hash
    from {{ ref('stg_raw__findings') }} as findings
    inner join places on findings.report_id = places.report_id and findings.location_id = places.location_id
    left join {{ ref('stg_raw__module_ids') }} as module_ids
        on places.tool = 'checkstyle' and findings.rule = module_ids.module_id
    where findings.state = 'open' and places.run_id in (select pairs.run_id from pairs)
    group by all
),

run_rules as (select distinct run_id, rule from cells),

-- What one run found and the other did not, though it had the rule and saw the file.
differences as (
    select
        least(pairs.run_id, pairs.other_run_id) as first_run_id,
        greatest(pairs.run_id, pairs.other_run_id) as second_run_id,
        own.solution_id,
        own.rule
    from pairs
    inner join cells as own on pairs.run_id = own.run_id
    inner join runs as other_run on pairs.other_run_id = other_run.run_id
    inner join run_rules on pairs.other_run_id = run_rules.run_id and own.rule = run_rules.rule
    left join run_files as named
        on pairs.other_run_id = named.run_id and own.solution_id = named.solution_id and own.file = named.file
    left join cells as other
        on
            pairs.other_run_id = other.run_id and own.solution_id = other.solution_id
            and own.file = other.file and own.rule = other.rule
    where
        -- A report that omits clean files is taken to have seen the other's, if the two name mostly the same.
        (named.run_id is not null or (not other_run.lists_files and pairs.overlap > 0.5))
        and (own.line_hash is distinct from other.line_hash or own.column_hash != other.column_hash)
),

described as (
    select
        one.subject,
        one.tool,
        differences.rule,
        differences.solution_id,
        solutions.task_id,
        format('{} and {}', least(one.path, other.path), greatest(one.path, other.path)) as paths
    from differences
    inner join runs as one on differences.first_run_id = one.run_id
    inner join runs as other on differences.second_run_id = other.run_id
    inner join {{ ref('fct_solutions') }} as solutions on differences.solution_id = solutions.solution_id
    inner join {{ ref('dim_rules') }} as rules on one.tool = rules.tool and differences.rule = rules.rule
    where not rules.is_excluded
)

select
    'runs_differ' as check_name,
    subject,
    format(
        'Runs of {} disagree about the same files, in {}: {}. Rules: {}.',
        tool, {{ counted_solutions() }}, {{ examples('paths') }}, {{ examples('rule') }}
    ) as seen,
    'The findings of both count, and only equal ones count once. If one run is out of date, VS is too high.' as effect,
    'Remove a run that is out of date. If they are two configurations, check that every subject has both.' as advice
from described
group by subject, tool
