{{ config(materialized='batched_table') }}

with changes as not materialized (select * from {{ batch_of(ref('fct_violation_changes')) }}),

ours as (
    select subject, before_violation_id as violation_id, change, evidence, after_line as other_line
    from changes
    where before_violation_id is not null
    union all
    select subject, after_violation_id as violation_id, change, evidence, before_line as other_line
    from changes
    where after_violation_id is not null
)

select
    paper.subject,
    paper.task_id,
    paper.sample,
    paper.file,
    paper.tool,
    paper.rule,
    paper.side,
    paper.violation_id,
    paper.start_line,
    paper.start_column,
    paper.end_line,
    ours.change,
    ours.evidence,
    ours.other_line,
    paper.change as paper_change,
    paper.evidence as paper_evidence
from {{ batch_of(ref('paper_violation_changes')) }} as paper
inner join ours on paper.subject = ours.subject and paper.violation_id = ours.violation_id
where paper.change != ours.change
