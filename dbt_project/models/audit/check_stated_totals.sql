with matrix_columns as (select * from {{ ref('stg_matrix_columns') }}),

totals as (
    select
        report_id,
        position,
        label,
        -- What it is a total of: nothing is left of a grand total's name.
        regexp_replace(
            {{ name_key('label') }},
            '(grand|sub)?totals?|(code)?smells?|violations?|issues?|findings?|counts?|^sum$|^all$', '', 'g'
        ) as part
    from matrix_columns
    where role = 'total'
),

summed_columns as (
    select totals.report_id, totals.position, totals.label, list(matrix_columns.position) as positions
    from totals
    inner join matrix_columns on totals.report_id = matrix_columns.report_id and matrix_columns.role = 'rule'
    inner join {{ ref('dim_rules') }} as rules on matrix_columns.tool = rules.tool and matrix_columns.rule = rules.rule
    where totals.part in ('', rules.tool, {{ name_key('rules.smell_level') }}, {{ name_key('rules.smell_type') }})
    group by totals.report_id, totals.position, totals.label
),

compared as (
    select
        summed_columns.report_id,
        summed_columns.label,
        matrix_rows.task_id,
        matrix_rows.counts[summed_columns.position] as stated,
        list_sum(list_select(matrix_rows.counts, summed_columns.positions)) as summed
    from summed_columns
    inner join {{ ref('stg_raw__matrix_rows') }} as matrix_rows on summed_columns.report_id = matrix_rows.report_id
)

select
    'stated_totals' as check_name,
    reports.subject,
    format(
        'In {}, the column {} disagrees with its rules'' columns on {}: it sums to {:,} and they to {:,}.',
        reports.path, compared.label,
        {{ counted('count(*) filter (where compared.stated != compared.summed)', 'row') }},
        sum(compared.stated)::bigint, sum(compared.summed)::bigint
    ) as seen,
    'The results use the rules'' columns. A figure that was taken from the total will differ from them.' as effect,
    'Find what else the total counts, or leaves out, and correct it or delete the column.' as advice
from compared
inner join {{ ref('dim_reports') }} as reports on compared.report_id = reports.report_id
group by reports.subject, reports.path, compared.label
having bool_or(compared.stated != compared.summed)
