{% set criteria = {
    'line_coverage': 'LineCoverage', 'branch_coverage': 'BranchCoverage', 'method_coverage': 'MethodCoverage',
    'weak_mutation_score': 'WeakMutationScore'
} %}

with classes as (
    select
        solutions.subject,
        solutions.solution_id,
        {% for name, heading in criteria.items() %}
            (measures.metrics ->> '{{ heading }}')::double as {{ name }},
        {% endfor %}
        (measures.metrics ->> 'Coverage')::double as coverage,
        (measures.metrics ->> 'Total_Goals')::double as goals,
        (measures.metrics ->> 'Covered_Goals')::double as covered_goals
    from {{ ref('stg_raw__measures') }} as measures
    inner join {{ ref('dim_reports') }} as reports using (report_id)
    inner join {{ ref('stg_raw__location_links') }} as links using (report_id, location_id)
    inner join {{ ref('stg_raw__locations') }} as places using (report_id, location_id)
    inner join {{ ref('fct_solutions') }} as solutions on links.solution_id = solutions.solution_id
    where reports.kind = 'coverage' and solutions.left_out_reason is null
    -- EvoSuite appends a row for each run and overwrites the tests, so the last row describes them.
    qualify
        row_number() over (
            partition by solutions.solution_id, places.package, measures.type_name
            order by reports.path desc, measures.position desc
        ) = 1
),

kept as (
    select subject, count(*) as n_solutions
    from {{ ref('fct_solutions') }}
    where left_out_reason is null
    group by subject
)

select
    classes.subject,
    count(*) as n_classes,
    count(distinct classes.solution_id) as n_solutions,
    kept.n_solutions - count(distinct classes.solution_id) as n_solutions_unmeasured,
    {{ exact_mean('classes.coverage') }} as mean_coverage,
    {% for name in criteria %}
        {{ exact_mean('classes.' ~ name) }} as {{ name }},
    {% endfor %}
    sum(classes.goals::bigint) filter (where classes.covered_goals is not null)::bigint as n_goals,
    sum(classes.covered_goals::bigint) filter (where classes.goals is not null)::bigint as n_covered_goals,
    n_covered_goals / nullif(n_goals, 0) as goal_coverage
from classes
inner join kept on classes.subject = kept.subject
group by classes.subject, kept.n_solutions
