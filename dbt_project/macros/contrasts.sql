{# The least variance that chance gives the difference of two means of whole numbers, if their samples could as well
   have been on either side. For outcomes of 0 and 1 it is exact. #}
{% macro least_variance(own, n_own, other, n_other) -%}
    {%- set n = '(' ~ n_own ~ ' + ' ~ n_other ~ ')' -%}
    {%- set fraction = '((' ~ own ~ ' * ' ~ n_own ~ ' + ' ~ other ~ ' * ' ~ n_other ~ ') / ' ~ n ~ ' % 1)' -%}
    ({{ fraction }} * (1 - {{ fraction }}) * pow({{ n }}, 2) / (({{ n }} - 1) * {{ n_own }} * {{ n_other }}))
{%- endmacro %}

{# Aggregates: what the step `compared_means` reads, from tasks with `own_mean`, `other_mean` and `least_variance`.
   A mean is null where the task lacks that side. #}
{% macro contrast_series(n_on_smaller_side) -%}
    {%- set min_tasks = setting('statistics.min_tasks', 'integer') -%}
    {{ n_on_smaller_side }} as n_on_smaller_side,
    {{ exact_mean('own_mean') }} as vs,
    {{ exact_mean('other_mean') }} as against_vs,
    list(own_mean order by task_id) as own_means,
    list(other_mean order by task_id) as other_means,
    coalesce({{ exact_sum('least_variance') }}, 0) as least_variance,
    case
        when n_on_smaller_side < {{ min_tasks }}
            then format('too few tasks: {}, and statistics.min_tasks is {}', n_on_smaller_side, {{ min_tasks }})
        when vs = 0 and against_vs = 0 then 'it is 0 on both sides'
    end as why_no_statistics,
    {{ setting('statistics.seed', 'bigint') }} as seed,
    {{ setting('statistics.resamples', 'bigint') }} as resamples
{%- endmacro %}
