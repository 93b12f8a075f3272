{# A parallel sum of doubles depends on the order of its rows. In fixed point it does not, so exports repeat byte for byte. #}
{% macro exact_sum(value) -%}
    {{ from_fixed_point(fixed_point_sum(value)) }}
{%- endmacro %}

{# The two halves of `exact_sum`, for a sum that is taken in parts. #}
{% macro fixed_point_sum(value) -%}
    sum((({{ value }}) * pow(2, 60))::hugeint)
{%- endmacro %}

{% macro from_fixed_point(value) -%}
    ({{ value }}::double / pow(2, 60))
{%- endmacro %}

{% macro exact_mean(value) -%}
    ({{ exact_sum(value) }} / nullif(count({{ value }}), 0))
{%- endmacro %}

{# Equation 3. A zero baseline gives null. #}
{% macro increase(value, baseline) -%}
    ((({{ value }}) - ({{ baseline }})) / nullif({{ baseline }}, 0))
{%- endmacro %}

{# An interval's ends are rounded, which must not put an estimate outside an interval of no width. #}
{% macro interval_around(estimate, table) -%}
    case when {{ table }}.ci_low is not null then least({{ table }}.ci_low, {{ estimate }}) end as ci_low,
    case when {{ table }}.ci_high is not null then greatest({{ table }}.ci_high, {{ estimate }}) end as ci_high
{%- endmacro %}

{# The population standard deviation, from the mean that a window gave each row. #}
{% macro exact_deviation(value, mean) -%}
    sqrt({{ exact_mean('pow(' ~ value ~ ' - ' ~ mean ~ ', 2)') }})
{%- endmacro %}

{# Jaccard's index of two lists without repeats. Null where either is null, or both are empty. #}
{% macro overlap(one, other) -%}
    (
        len(list_intersect({{ one }}, {{ other }}))
        / nullif(len({{ one }}) + len({{ other }}) - len(list_intersect({{ one }}, {{ other }})), 0)
    )
{%- endmacro %}
