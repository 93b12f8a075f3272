{# DuckDB keeps whatever it has read until it reaches its limit, most of the machine. Ask for what the study needs. #}
{% macro limit_memory() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set limit = env_var('LINTLAKE_MEMORY', '') %}
        {% if not limit %}
            {% set limit = run_query(
                "select least(parse_formatted_bytes(current_setting('memory_limit')), greatest(2.7e9, 270 * count(*)))::bigint || 'B' from raw.findings"
            ).columns[0].values()[0] %}
        {% endif %}
        {% if limit != 'all' %}
            {% do run_query("set memory_limit = '" ~ limit | replace("'", "''") ~ "'") %}
        {% endif %}
    {% endif %}
{% endmacro %}
