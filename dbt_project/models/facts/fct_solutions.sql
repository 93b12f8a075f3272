with solutions as (
    select
        facts.*,
        subjects.original,
        subjects.is_excluded
    from {{ ref('int_solution_facts') }} as facts
    inner join {{ ref('stg_raw__subjects') }} as subjects on facts.subject = subjects.subject
),

-- Each repaired original, with the rules that its repairs aim at. A repair that names none aims at all.
targets as (
    select distinct
        subjects.original,
        target_rules.rule
    from {{ ref('stg_raw__subjects') }} as subjects
    left join {{ ref('stg_raw__target_rules') }} as target_rules on subjects.subject = target_rules.subject
    where subjects.repairs is not null and not subjects.is_excluded
),

with_target as (
    select distinct counts.solution_id
    from {{ ref('fct_rule_counts') }} as counts
    inner join targets on counts.subject = targets.original
    where targets.rule is null or targets.rule in ({{ rule_spellings('counts') }})
),

-- Filters judge the original: filtering a repair by its own result would hide what it broke.
originals as (
    select
        solutions.subject,
        solutions.task_id,
        solutions.sample,
        case
            when solutions.origin = 'base' then null
            when {{ setting('keep.compiles', 'boolean') }} and not coalesce(solutions.compiles, solutions.parses, false)
                then 'not known to compile'
            when
                {{ setting('keep.with_target_finding', 'boolean') }}
                and solutions.subject in (select targets.original from targets)
                and with_target.solution_id is null
                then 'no target finding'
        end as left_out_reason
    from solutions
    left join with_target on solutions.solution_id = with_target.solution_id
)

select
    solutions.solution_id,
    solutions.subject,
    solutions.task_id,
    solutions.sample,
    solutions.language,
    coalesce(solutions.n_files, 0) as n_files,
    round(solutions.loc)::bigint as loc,
    solutions.cyclomatic,
    solutions.cognitive,
    solutions.classes::bigint as n_classes,
    solutions.methods::bigint as n_methods,
    solutions.fields::bigint as n_fields,
    solutions.answer_status,
    solutions.parses,
    solutions.compiles,
    solutions.is_correct,
    solutions.correctness_source,
    solutions.n_tests_passed,
    solutions.n_tests_failed,
    solutions.has_omission_error,
    solutions.has_commission_error,
    case when solutions.is_excluded then 'subject left out' else originals.left_out_reason end as left_out_reason,
    solutions.origin,
    solutions.source_path,
    solutions.content_hash,
    solutions.extraction,
    solutions.model,
    solutions.input_tokens,
    solutions.output_tokens,
    solutions.is_correct_by_tests,
    solutions.n_tests_not_run,
    solutions.had_choice,
    coalesce(solutions.unparsed_files, []) as unparsed_files
from solutions
left join originals
    on
        solutions.original = originals.subject
        and solutions.task_id = originals.task_id
        and solutions.sample = originals.sample
