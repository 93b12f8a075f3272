-- Solutions that `[keep]` leaves out were paid for too.
with costs as (
    select costs.*, solutions.is_correct
    from {{ ref('fct_solution_costs') }} as costs
    inner join {{ ref('fct_solutions') }} as solutions on costs.solution_id = solutions.solution_id
    where solutions.left_out_reason is distinct from 'subject left out'
),

totals as (
    select
        subject,
        count(*) as n_solutions,
        count(cost) as n_costed,
        count(*) filter (where input_tokens + output_tokens is not null) as n_with_tokens,
        count(*) filter (where priced_cost is null and stated_cost is not null) as n_stated,
        count(cost) filter (where is_correct is not null) as n_costed_and_judged,
        count(cost) filter (where is_correct) as n_costed_and_correct,
        count(cost_with_original) as n_costed_with_original,
        avg(input_tokens) as input_tokens_per_solution,
        avg(output_tokens) as output_tokens_per_solution,
        {{ exact_sum('cost') }} as known_cost,
        {{ exact_sum('case when is_correct is not null then cost end') }} as judged_cost,
        {{ exact_mean('cost_with_original') }} as cost_with_original
    from costs
    group by subject
),

smells as (
    select
        subject,
        max(vs) filter (where scope = 'classified') as vs,
        max(vs) filter (where scope = 'reported') as reported_vs
    from {{ ref('smell_rates') }}
    where dimension = 'all'
    group by subject
)

select
    totals.subject,
    totals.n_solutions,
    totals.n_costed,
    totals.known_cost / totals.n_costed as cost_per_solution,
    totals.judged_cost / nullif(totals.n_costed_and_correct, 0) as cost_per_correct_solution,
    passes.pass_at_k as pass_rate,
    smells.vs,
    smells.reported_vs,
    case when totals.n_costed = totals.n_solutions then totals.known_cost end as total_cost,
    totals.known_cost,
    totals.cost_with_original,
    totals.n_costed_with_original,
    totals.n_costed_and_judged,
    totals.n_stated,
    totals.n_with_tokens,
    totals.input_tokens_per_solution,
    totals.output_tokens_per_solution,
    case
        when totals.n_costed = totals.n_solutions then null
        when totals.n_with_tokens > totals.n_costed - totals.n_stated then 'no price'
        when totals.n_costed = 0 then 'no tokens'
        else 'some lack tokens'
    end as why_unknown
from totals
left join {{ ref('pass_at_k') }} as passes on totals.subject = passes.subject and passes.k = 1
left join smells on totals.subject = smells.subject
