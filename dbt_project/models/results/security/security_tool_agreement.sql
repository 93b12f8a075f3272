with analysed as (select * from {{ ref('fct_solution_security') }} where tool != 'all' and n_findings is not null),

counts as (
    select
        one.subject,
        one.tool,
        other.tool as other_tool,
        count(*) as n_solutions,
        count(*) filter (where one.n_findings > 0 and other.n_findings > 0) as n_both,
        count(*) filter (where list_has_any(one.cwes, other.cwes)) as n_same_cwe,
        count(*) filter (where one.n_findings > 0 and other.n_findings = 0) as n_only_tool,
        count(*) filter (where one.n_findings = 0 and other.n_findings > 0) as n_only_other,
        count(*) filter (where one.n_findings = 0 and other.n_findings = 0) as n_neither
    from analysed as one
    inner join analysed as other on one.solution_id = other.solution_id and one.tool < other.tool
    group by all
)

select
    subject,
    tool,
    other_tool,
    n_solutions,
    n_both,
    n_same_cwe,
    n_only_tool,
    n_only_other,
    n_neither,
    n_both / nullif(n_solutions - n_neither, 0) as overlap_share,
    2 * (n_both * n_neither - n_only_tool * n_only_other) / nullif(
        (n_both + n_only_tool) * (n_only_tool + n_neither) + (n_both + n_only_other) * (n_only_other + n_neither), 0
    ) as kappa
from counts
