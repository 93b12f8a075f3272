with subjects as (select * from {{ ref('dim_subjects') }}),

reports as (select * from {{ ref('dim_reports') }}),

declared as (select * from {{ ref('stg_raw__enabled_rules') }}),

matrix_rules as (
    select distinct
        reports.subject,
        matrix_columns.tool,
        matrix_columns.rule
    from {{ ref('stg_matrix_columns') }} as matrix_columns
    inner join reports on matrix_columns.report_id = reports.report_id
    where matrix_columns.role = 'rule'
),

-- Where a subject's whole rule set for a tool is known: declared, recorded, or the columns of its matrix.
known_sets as (
    select subject, tool from declared where is_enabled
    union
    select subject, 'unknown' as tool from subjects
    union
    select matrix_rules.subject, matrix_rules.tool
    from matrix_rules
    anti join reports
        on matrix_rules.subject = reports.subject and matrix_rules.tool = reports.tool and reports.problem is null
),

enabled as (
    select subject, tool, rule from declared where is_enabled
    union
    select subject, tool, rule from matrix_rules
    union
    select subject, tool, rule from {{ ref('fct_rule_counts') }}
),

candidates as (
    select known_sets.subject, rules.tool, rules.rule
    from known_sets
    inner join {{ ref('dim_rules') }} as rules on known_sets.tool = rules.tool
    union
    select subject, tool, rule from declared where not is_enabled
)

select candidates.*
from candidates
anti join enabled
    on
        candidates.subject = enabled.subject
        and candidates.tool = enabled.tool
        and lower(candidates.rule) = lower(enabled.rule)
