{# A key of study.toml, such as 'keep.compiles'. #}
{% macro setting(key, type='varchar') -%}
    (select max(settings.value)::{{ type }} from {{ ref('stg_raw__settings') }} as settings where settings.key = '{{ key }}')
{%- endmacro %}

{% macro setting_list(key) -%}
    (select coalesce(list(lower(settings.value)), []) from {{ ref('stg_raw__settings') }} as settings where settings.key = '{{ key }}')
{%- endmacro %}
