{# What two spellings of one name share. #}
{% macro name_key(name) -%}
    regexp_replace(lower({{ name }}), '[^\pL\pN]', '', 'g')
{%- endmacro %}

{# An aggregate: the first few values, and how many more there are. #}
{% macro examples(value, most=3) -%}
    (
        array_to_string(list_sort(list(distinct {{ value }}))[1:{{ most }}], ', ')
        || if(count(distinct {{ value }}) > {{ most }}, format(' and {:,} more', count(distinct {{ value }}) - {{ most }}), '')
    )
{%- endmacro %}

{% macro counted(number, noun, plural=none) -%}
    format('{:,} {}', ({{ number }})::bigint, if({{ number }} = 1, '{{ noun }}', '{{ plural or noun ~ "s" }}'))
{%- endmacro %}

{% macro file_in_task() -%}
    format('{} ({})', file, task_id)
{%- endmacro %}

{# An aggregate: "1 solution", or "6 solutions of 2 tasks" where the two numbers differ. #}
{% macro counted_solutions(solution='solution_id', task='task_id') -%}
    (
        {{ counted('count(distinct ' ~ solution ~ ')', 'solution') }}
        || case
            when count(distinct {{ solution }}) = count(distinct {{ task }}) then ''
            else ' of ' || {{ counted('count(distinct ' ~ task ~ ')', 'task') }}
        end
    )
{%- endmacro %}

{# The subject that stands for the mean over models. #}
{% macro average_subject() -%}
    '(average)'
{%- endmacro %}

{# The scopes of `smell_rates`. Intermediate models have more. #}
{% macro public_scopes() -%}
    ('reported', 'classified', 'level', 'type', 'rule')
{%- endmacro %}

{% macro signed_percent(rate) -%}
    format('{:+.1f}%', 100 * ({{ rate }}))
{%- endmacro %}
