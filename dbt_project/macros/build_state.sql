{# Refuse a warehouse that is not ours to write, and mark the marts stale until the run ends. #}
{% macro guard_warehouse() %}
    {% if execute and flags.WHICH in ('build', 'run', 'seed') %}
        {% set tables = run_query("select lower(schema_name || '.' || table_name) from duckdb_tables() union all select lower(schema_name || '.' || view_name) from duckdb_views() where not internal").columns[0].values() %}
        {% if 'raw.meta' not in tables %}
            {{ exceptions.raise_compiler_error(target.path ~ " is not a lintlake warehouse. Run `lintlake ingest STUDY`, and set LINTLAKE_DB to the file's full path.") }}
        {% endif %}
        {% set meta = dict(run_query("select key, value from raw.meta").rows | map('list')) %}
        {% set format_version = 2 %}
        {% if meta['format_version'] | int > format_version %}
            {{ exceptions.raise_compiler_error(target.path ~ " was written by a newer lintlake. Upgrade lintlake.") }}
        {% elif meta['format_version'] | int < format_version %}
            {{ exceptions.raise_compiler_error(target.path ~ " has an earlier format. Run `lintlake ingest STUDY`, or use lintlake's profiles.yml.") }}
        {% endif %}
        {% set owned = fromjson(meta.get('tables', '[]')) %}
        {% set ours = built_tables() %}
        {% for name in ours if name in tables and name not in owned %}
            {{ exceptions.raise_compiler_error(target.path ~ " has a table of your own, " ~ name ~ ", that a model of that name would replace. Rename one of them.") }}
        {% endfor %}
        {% set claimed = (owned + ours) | unique | sort | list %}
        {% do run_query(
            "insert or replace into raw.meta values ('marts', 'stale'), ('marts_before', '" ~ meta['marts'] ~ "'), ('build', ''), ('tables', '"
            ~ tojson(claimed) | replace("'", "''") ~ "')"
        ) %}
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

{% macro built_tables() %}
    {% set names = [] %}
    {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed') and node.config.materialized != 'ephemeral' %}
        {% do names.append((node.schema ~ '.' ~ node.alias) | lower) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}
