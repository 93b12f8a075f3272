with counts as (
    select counts.tool, counts.rule, counts.n_violations
    from {{ ref('fct_rule_counts') }} as counts
    inner join {{ ref('fct_solutions') }} as solutions on counts.solution_id = solutions.solution_id
    where solutions.left_out_reason is null and solutions.origin not in ('patch', 'base')
    union all
    -- A patch's rates hold only what it changed.
    select changes.tool, changes.rule, 1 as n_violations
    from {{ ref('fct_violation_changes') }} as changes
    semi join {{ ref('fct_patches') }} as patches on changes.after_solution_id = patches.solution_id
    where changes.change in ('introduced', 'fixed')
),

unclassified as (
    select
        counts.tool,
        counts.rule,
        sum(counts.n_violations) as n_violations
    from counts
    inner join {{ ref('dim_rules') }} as rules on counts.tool = rules.tool and counts.rule = rules.rule
    where rules.canonical_rule is null and not rules.is_excluded
    group by counts.tool, counts.rule
)

select
    'unmatched_paths' as check_name,
    subject,
    format(
        '{} of {} belong to no solution: {}.', {{ counted('count(*)', 'finding') }}, subject, {{ examples('path') }}
    ) as seen,
    'They enter no rate. If they are about its code, that code looks cleaner than it is.' as effect,
    'See unmatched_findings for the reasons. Add the code, or put each report under reports/TASK/.' as advice
from {{ ref('unmatched_findings') }}
group by subject
union all
select
    'unusable_reports' as check_name,
    subject,
    format('{} cannot be used: {}.', {{ examples('path') }}, problem) as seen,
    'What they covered is unknown, and left out.' as effect,
    'Make them again, or remove them.' as advice
from {{ ref('dim_reports') }}
where problem is not null
group by subject, problem
union all
select
    'unclassified_rules' as check_name,
    null as subject,
    format(
        'The taxonomy lacks {}, with {}; most of all {}.',
        {{ counted('count(*)', 'rule') }}, {{ counted('sum(n_violations)', 'finding') }},
        array_to_string(list(rule order by n_violations desc, rule asc)[1:3], ', ')
    ) as seen,
    'They count among all reported rules, but not among the classified ones, nor in any level or type.' as effect,
    format(
        'See {}. Map them in the study''s taxonomy.csv, or add them to rules under [exclude].',
        if(exists (select 1 from {{ ref('fct_patches') }}), 'the scope `rule` of patch_rates', 'unclassified_rates')
    ) as advice
from unclassified
having count(*) > 0
