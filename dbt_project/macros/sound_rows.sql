{# One data test per table, since each test costs start-up time: its grain, and what every row must satisfy. #}
{% test sound_rows(model, grain, holds=[]) %}
    select 'a repeated ({{ grain | join(", ") }})' as broken_rule
    from {{ model }}
    group by {{ grain | join(', ') }}
    having count(*) > 1
    {% for condition in holds %}
        union all
        select '{{ condition | replace("'", "''") }}' from {{ model }} where not coalesce({{ condition }}, false)
    {% endfor %}
{% endtest %}
