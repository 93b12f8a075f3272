-- Most findings in the files that a patch touches are older than it, so only those that it introduced count.
with findings as (
    select
        changes.after_solution_id as solution_id,
        count(*) as n_read,
        count(*) filter (where not rules.is_excluded) as n_kept,
        count(*) filter (where not rules.is_excluded and changes.role = 'source') as n_in_source
    from {{ ref('fct_violation_changes') }} as changes
    inner join {{ ref('dim_rules') }} as rules on changes.tool = rules.tool and changes.rule = rules.rule
    semi join {{ ref('fct_patches') }} as patches on changes.after_solution_id = patches.solution_id
    where changes.change = 'introduced'
    group by changes.after_solution_id
),

baseline as (select subject from {{ ref('dim_subjects') }} where role = 'baseline' and is_patch and not is_excluded),

judged_gold as (
    select distinct task_id from {{ ref('fct_patches') }}
    semi join baseline using (subject)
    where n_introduced is not null
)

select
    solutions.subject,
    patches.status is not null as is_kept,
    patches.status not in ('missing', 'empty') as is_given,
    patches.status in ('applied', 'applied_with_fuzz') as is_applied,
    patches.n_introduced is not null as is_judged,
    is_judged and (judged_gold.task_id is not null or not exists (select 1 from baseline)) as is_paired,
    findings.n_read,
    findings.n_kept,
    findings.n_in_source
from {{ ref('fct_solutions') }} as solutions
left join {{ ref('fct_patches') }} as patches on solutions.solution_id = patches.solution_id
left join findings on solutions.solution_id = findings.solution_id
left join judged_gold on solutions.task_id = judged_gold.task_id
where solutions.origin = 'patch'
