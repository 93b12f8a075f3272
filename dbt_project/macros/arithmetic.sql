{# A parallel sum of doubles depends on the order of its rows. In fixed point it does not, so exports repeat byte for byte. #}
{% macro exact_sum(value) -%}
    (sum((({{ value }}) * pow(2, 60))::hugeint)::double / pow(2, 60))
{%- endmacro %}

{% macro exact_mean(value) -%}
    ({{ exact_sum(value) }} / nullif(count({{ value }}), 0))
{%- endmacro %}

{# Equation 3. A zero baseline gives null. #}
{% macro increase(value, baseline) -%}
    ((({{ value }}) - ({{ baseline }})) / nullif({{ baseline }}, 0))
{%- endmacro %}
