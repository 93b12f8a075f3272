{% set cost_fields = [
    'cost', 'costusd', 'totalcost', 'totalcostusd', 'instancecost', 'usagecost', 'metricsaccumulatedcost'
] %}

with prices as (
    select
        regexp_extract(key, '^prices\.(.*)\.(input|output)$', 1) as name,
        max(value::double) filter (where ends_with(key, '.input')) as input_price,
        max(value::double) filter (where ends_with(key, '.output')) as output_price
    from {{ ref('stg_raw__settings') }}
    where starts_with(key, 'prices.')
    group by all
),

-- A record of several answers states the cost of all of them.
stated as (
    select
        solution_id,
        arg_min(number / shared_by, (list_position({{ cost_fields }}, {{ name_key('field') }}), field)) as cost
    from {{ ref('fct_solution_fields') }}
    where
        contains(lower(field), 'cost') and list_contains({{ cost_fields }}, {{ name_key('field') }})
        and number between 0 and 1e9
    group by solution_id
),

solutions as (
    select
        solutions.*,
        coalesce(by_subject.name, by_model.name, by_attribute.name) as price_name
    from {{ ref('fct_solutions') }} as solutions
    left join {{ ref('subject_attributes') }} as models
        on solutions.subject = models.subject and models.attribute = 'model'
    left join prices as by_subject on solutions.subject = by_subject.name
    left join prices as by_model on solutions.model = by_model.name
    left join prices as by_attribute on models.value = by_attribute.name
    -- A request that failed gave no solution, and a base is nobody's.
    where solutions.origin != 'base' and solutions.answer_status is distinct from 'errored'
),

costs as (
    select
        solutions.*,
        (solutions.input_tokens * prices.input_price + solutions.output_tokens * prices.output_price) / 1e6
            as priced_cost,
        stated.cost as stated_cost,
        coalesce(priced_cost, stated_cost) as cost
    from solutions
    left join prices on solutions.price_name = prices.name
    left join stated on solutions.solution_id = stated.solution_id
),

with_originals as (
    select
        costs.solution_id,
        case when count(earlier.cost) = count(*) then {{ exact_sum('earlier.cost') }} end as cost
    from costs
    inner join {{ ref('int_lineages') }} as lineages on costs.subject = lineages.subject
    left join costs as earlier
        on lineages.member = earlier.subject and costs.task_id = earlier.task_id and costs.sample = earlier.sample
    where costs.cost is not null
    group by costs.solution_id
)

select
    costs.solution_id,
    costs.subject,
    costs.task_id,
    costs.sample,
    costs.input_tokens,
    costs.output_tokens,
    costs.price_name,
    costs.priced_cost,
    costs.stated_cost,
    costs.cost,
    with_originals.cost as cost_with_original
from costs
left join with_originals on costs.solution_id = with_originals.solution_id
