{# The rows of the tasks in hand. Outside a `batched_table` the variables are null, and that is all rows. #}
{% macro batch_of(table) -%}
    (
        select * from {{ table }}
        where
            (getvariable('batch_from') is null or task_id >= getvariable('batch_from'))
            and (getvariable('batch_until') is null or task_id < getvariable('batch_until'))
    )
{%- endmacro %}
