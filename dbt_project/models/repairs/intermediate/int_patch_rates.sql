with rates as (
    select
        * exclude (own_introduced, own_fixed, other_introduced, other_fixed, own_lines, other_lines, seed, resamples),
        {% for measure in ['introduced', 'fixed'] %}
            list_sum(own_{{ measure }}) / n_tasks as {{ measure }},
            100 * list_sum(own_{{ measure }}) / nullif(list_sum(own_lines), 0) as {{ measure }}_per_100_lines,
            case when against is not null then list_sum(other_{{ measure }}) / n_tasks end as against_{{ measure }},
            100 * list_sum(other_{{ measure }}) / nullif(list_sum(other_lines), 0)
                as against_{{ measure }}_per_100_lines,
        {% endfor %}
        len(list_filter(own_introduced, lambda n: n > 0)) as n_tasks_with_new
    from {{ ref('int_patch_estimates') }}
)

select * from {{ with_holm('rates', 'introduced_p_value', 'kind, dimension, role, scope') }}
