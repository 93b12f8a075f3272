{# A table, in one statement. dbt's own takes several, and they are most of what a small study's build costs. #}
{% materialization replaced_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = this.incorporate(type='table') %}
    {% if pre_hooks %}{{ run_hooks(pre_hooks) }}{% endif %}
    {% if model['language'] == 'python' %}
        {% call statement('main', language='python', auto_begin=false) %}
{{ compiled_code }}

def materialize(rows, connection):
    connection.register("model_rows", rows)
    connection.execute({{ ('create or replace table ' ~ relation ~ ' as from model_rows') | tojson }})
    connection.unregister("model_rows")
        {% endcall %}
    {% else %}
        {% call statement('main', auto_begin=false) %}
            create or replace table {{ relation }} as (
                {{ compiled_code }}
            )
        {% endcall %}
    {% endif %}
    {% if post_hooks %}{{ run_hooks(post_hooks) }}{% endif %}
    {% if pre_hooks or post_hooks %}{% do adapter.commit() %}{% endif %}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}
