{{ config(materialized='batched_table') }}

{% set columns = {
    'ck': {
        'NOC': 'noc', 'NPA': 'publicFieldsQty', 'DIT': 'dit', 'LCOM1': 'lcom', 'WMC': 'wmc', 'CBO': 'cbo', 'RFC': 'rfc',
        'LOC': 'loc'
    },
    'designite': {'NOC': 'NC', 'NPA': 'NOPF', 'DIT': 'DIT', 'WMC': 'WMC', 'LOC': 'LOC'}
} %}
{% set own = ['loc', 'cyclomatic', 'cognitive', 'max_nesting', 'classes', 'methods', 'fields', 'public_fields'] %}

with pairs as (select * from {{ batch_of(ref('int_repair_pairs')) }}),

involved as (select distinct unnest([before_solution_id, after_solution_id]) as solution_id from pairs),

files as (select * from {{ ref('int_file_measures') }} semi join involved using (solution_id)),

headings (source, metric, heading) as (
    values
    {% for tool, metrics in columns.items() %}
        {% for metric, heading in metrics.items() %}
            ('{{ tool }}', '{{ metric }}', '{{ heading }}'){{ ',' if not loop.last }}
        {% endfor %}
        {{ ',' if not loop.last }}
    {% endfor %}
),

types as (
    select links.solution_id, coalesce(links.file, '') as file, reports.tool, measures.metrics
    from {{ ref('stg_raw__measures') }} as measures
    inner join {{ ref('dim_reports') }} as reports using (report_id)
    inner join {{ ref('stg_raw__location_links') }} as links using (report_id, location_id)
    inner join {{ ref('stg_raw__locations') }} as places using (report_id, location_id)
    semi join involved on links.solution_id = involved.solution_id
    where reports.format = 'type-metrics'
    -- A type in two copies of a table counts once. Within one table, equal names are different local classes.
    qualify
        rank() over (
            partition by reports.tool, links.solution_id, links.file, places.package, measures.type_name
            order by reports.path desc, reports.report_id desc
        ) = 1
),

cells as (
    select
        types.solution_id,
        types.file,
        headings.source,
        headings.metric,
        (types.metrics ->> headings.heading)::double as value
    from types
    inner join headings on types.tool = headings.source
    -- These tools measure what they can make of code that does not parse.
    anti join files on types.solution_id = files.solution_id and types.file in (files.file, '') and not files.parses
),

measured as (
    select
        solution_id,
        file,
        source,
        metric,
        case when count(value) = count(*) then if(metric = 'DIT', max(value), {{ exact_sum('value') }}) end as value
    from cells
    group by solution_id, file, source, metric
    union all
    select
        solution_id,
        file,
        'lintlake' as source,
        unnest({{ own }}) as metric,
        unnest([{{ own | join(', ') }}]) as value
    from files
    where has_code and parses is not false
    union all
    -- A file without code has no lines, whereas nothing is known of its structure.
    select solution_id, file, 'lintlake' as source, 'loc' as metric, 0 as value
    from files
    where not has_code
),

sides as (
    select
        pairs.subject,
        pairs.task_id,
        pairs.sample,
        measured.*,
        measured.solution_id = pairs.after_solution_id as is_after
    from (select *, unnest([before_solution_id, after_solution_id]) as side_id from pairs) as pairs
    inner join measured on pairs.side_id = measured.solution_id
    where is_after or not pairs.is_patch or list_contains(pairs.patched_files, measured.file)
),

-- A file goes by its original name. Without source to show a renaming, a solution's only file is its only file.
named as (
    select
        sides.*,
        coalesce(
            renamed.before_file,
            case
                when
                    renamed.after_file is null and count(distinct row(sides.is_after, sides.file)) over solution = 2
                    and count(distinct sides.is_after) over solution = 2
                    and not bool_or(files.file is not null) over solution
                    then arg_min(sides.file, sides.is_after) over solution
            end,
            sides.file
        ) as original_file,
        renamed.after_file is not null and renamed.before_file is null as is_added
    from sides
    left join files on sides.solution_id = files.solution_id and sides.file = files.file
    left join {{ batch_of(ref('fct_code_changes')) }} as renamed
        on
            (sides.subject, sides.task_id, sides.sample, sides.file)
            = (renamed.subject, renamed.task_id, renamed.sample, renamed.after_file)
            and sides.is_after
    window solution as (partition by sides.subject, sides.task_id, sides.sample, sides.source, sides.metric)
)

select
    subject,
    task_id,
    sample,
    nullif(original_file, '') as file,
    nullif(max(file) filter (where is_after), '') as after_file,
    source,
    metric,
    max(value) filter (where not is_after) as before_value,
    max(value) filter (where is_after) as after_value,
    after_value - before_value as delta
from named
group by subject, task_id, sample, original_file, is_added, source, metric
