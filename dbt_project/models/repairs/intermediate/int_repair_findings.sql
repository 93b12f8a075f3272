{{ config(materialized='batched_table') }}

with pairs as (select * from {{ batch_of(ref('int_repair_pairs')) }}),

analyses as (select * from {{ batch_of(ref('fct_analyses')) }}),

solutions as (select * from {{ batch_of(ref('fct_solutions')) }}),

disabled as (
    select distinct
        subjects.subject,
        rules.tool,
        lower(rules.rule) as rule
    from {{ ref('dim_subjects') }} as subjects
    inner join {{ ref('int_disabled_rules') }} as rules on rules.subject in (subjects.subject, subjects.repairs)
),

-- A finding that names no file may be in any.
gaps as (
    select after_solution_id, tool, coalesce(file, '') as file, min(reason) as reason
    from {{ ref('int_repair_gaps') }}
    group by grouping sets ((after_solution_id, tool, file), (after_solution_id, tool))
),

tools as (select distinct tool from {{ ref('dim_rules') }}),

judged as (
    select
        pairs.*,
        tools.tool,
        case
            when pairs.before_solution_id is null then 'there is no solution before the repair'
            when pairs.after_solution_id is null then 'the repair has no solution for this task'
            when coalesce(olds.status, 'not_run') != 'analysed' and olds.failed_files is null
                then 'before the repair, ' || coalesce(olds.reason, 'it was not analysed')
            when coalesce(news.status, 'not_run') != 'analysed' and news.failed_files is null
                then 'after the repair, ' || coalesce(news.reason, 'it was not analysed')
            -- A count matrix says that a tool ran, but lists no finding to pair.
            when 'matrix' in (olds.evidence, news.evidence) then 'one side has counts, not findings'
            when old_code.parses and not new_code.parses and not pairs.is_judged_by_file
                then 'after the repair, the code does not parse'
            when new_code.answer_status = 'empty' then 'after the repair, it has no code'
        end as unknown_reason
    from pairs
    cross join tools
    left join analyses as olds on pairs.before_solution_id = olds.solution_id and tools.tool = olds.tool
    left join analyses as news on pairs.after_solution_id = news.solution_id and tools.tool = news.tool
    left join solutions as old_code on pairs.before_solution_id = old_code.solution_id
    left join solutions as new_code on pairs.after_solution_id = new_code.solution_id
),

sides as (
    select *, false as is_after, before_solution_id as solution_id from judged
    union all
    select *, true as is_after, after_solution_id as solution_id from judged
),

findings as (
    select
        sides.subject,
        sides.task_id,
        sides.before_solution_id,
        sides.after_solution_id,
        sides.is_after,
        sides.is_patch,
        violations.violation_id,
        violations.tool,
        coalesce(
            sides.unknown_reason,
            gaps.reason,
            case when disabled.rule is not null then 'the rule ran on one side only' end
        ) as unknown_reason,
        -- In the order of `Finding` in analysis/alignment/records.py.
        json_array(
            violations.file, violations.tool, violations.rule, violations.start_line, violations.start_column,
            violations.end_line, reports.column_unit, violations.message, violations.type_name, violations.method,
            list_has_any(targets.names, [{{ rule_spellings('violations') }}])
        )::varchar as fields
    from {{ batch_of(ref('fct_violations')) }} as violations
    inner join sides on violations.solution_id = sides.solution_id and violations.tool = sides.tool
    left join {{ ref('dim_reports') }} as reports on violations.report_id = reports.report_id
    left join {{ target_lists() }} as targets on sides.subject = targets.subject
    left join disabled
        on
            sides.subject = disabled.subject
            and violations.tool = disabled.tool
            and lower(violations.rule) = disabled.rule
    left join gaps
        on
            sides.after_solution_id = gaps.after_solution_id
            and violations.tool = gaps.tool
            and coalesce(violations.file, '') = gaps.file
    where sides.is_after or not sides.is_patch or list_contains(sides.patched_files, violations.file)
)

select
    *,
    -- Numbered by content, so that a cached alignment outlives the report that its findings came from.
    (row_number() over (
        partition by subject, task_id, after_solution_id, is_after
        order by unknown_reason is not null, fields, violation_id
    ) - 1)::integer as finding_index
from findings
order by after_solution_id
