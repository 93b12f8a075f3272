{# The rows of the tasks in hand. Outside a `batched_table` the variables are null, and that is all rows. #}
{% macro batch_of(table) -%}
    {%- set has_begun = "getvariable('batch_from') is null or task_id >= getvariable('batch_from')" -%}
    {%- set has_not_ended = "getvariable('batch_until') is null or task_id < getvariable('batch_until')" -%}
    (select * from {{ table }} where ({{ has_begun }}) and ({{ has_not_ended }}))
{%- endmacro %}
