{# Refuse a warehouse that is not ours to write, and mark the marts stale until the run ends.
   It is plain SQL, so that `lintlake build` can run it as `dbt compile` left it. #}
{% macro guard_warehouse() %}
    {% if execute and flags.WHICH in ('build', 'run', 'seed', 'compile') %}
        select error(
            'This is not a lintlake warehouse. Run `lintlake ingest STUDY`, and set LINTLAKE_DB to the file''s full path.'
        )
        where not exists (select 1 from duckdb_tables() where schema_name = 'raw' and table_name = 'meta');

        select error(
            'The warehouse has another format. Upgrade lintlake if a newer one wrote it, or run `lintlake ingest STUDY`.'
        )
        from raw.meta
        where key = 'format_version' and value != '2';

        set variable model_tables = '{{ tojson(model_tables()) | replace("'", "''") }}'::json::varchar[];
        set variable owned_tables = (select coalesce(max(value), '[]')::json::varchar[] from raw.meta where key = 'tables');

        select error(
            'The warehouse has a table of your own, ' || name || ', that a model of that name would replace. Rename one of them.'
        )
        from (select lower(table_schema || '.' || table_name) as name from information_schema.tables)
        where name in getvariable('model_tables') and name not in getvariable('owned_tables');

        insert or replace into raw.meta values
            ('marts', 'stale'),
            ('marts_before', (select value from raw.meta where key = 'marts')),
            ('build', ''),
            ('libraries', (select coalesce(max(value), '{}') from raw.meta where key = 'dbt_libraries')),
            ('model_tables', to_json(getvariable('model_tables'))),
            ('tables', to_json(list_sort(list_distinct(getvariable('model_tables') || getvariable('owned_tables')))))
    {% endif %}
{% endmacro %}

{# Marts are current after a full build that passed, and stay so through a partial one that passed. #}
{% macro record_build(results) %}
    {% if execute and flags.WHICH in ('build', 'run', 'seed') %}
        {% set passed = results | selectattr('status', 'in', ['success', 'pass', 'warn']) | map(attribute='node.unique_id') | list %}
        {% set needed = graph.nodes.values()
            | selectattr('resource_type', 'in', ['model', 'seed', 'test'])
            | rejectattr('config.materialized', 'eq', 'ephemeral')
            | map(attribute='unique_id') | list %}
        {% set is_whole = not invocation_args_dict.get('empty') and not invocation_args_dict.get('sample') %}
        {% if is_whole and passed | length == results | length %}
            update raw.meta
            set value = {{ "'current'" if not needed | reject('in', passed) | list else "(select value from raw.meta where key = 'marts_before')" }}
            where key = 'marts'
        {% endif %}
    {% endif %}
{% endmacro %}

{% macro model_tables() %}
    {% set names = [] %}
    {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed') and node.config.materialized != 'ephemeral' %}
        {% do names.append((node.schema ~ '.' ~ node.alias) | lower) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}
