{# Stores the descriptions of what this run built, and of `raw`, where any SQL client shows them.
   dbt's `persist_docs` would ask the catalogue about each table in turn.
   `lintlake build` does the same for our models without dbt, in warehouse/executing.py. #}
{% macro store_descriptions(results) %}
    {% if execute and flags.WHICH in ('build', 'run', 'seed') %}
        {% set built = results | selectattr('status', 'eq', 'success') | map(attribute='node.unique_id') | list %}
        {% set nodes = graph.nodes.values()
            | selectattr('resource_type', 'in', ['model', 'seed']) | selectattr('unique_id', 'in', built) | list %}
        {% if nodes %}
            {% set tables = {} %}
            {% for name, kind, columns in run_query("
                select lower(schema_name || '.' || table_name),
                    if(table_oid in (select view_oid from duckdb_views()), 'view', 'table'),
                    to_json(list(lower(column_name)))::varchar
                from duckdb_columns() where not internal and database_name = current_database() group by 1, 2
            ") %}
                {% do tables.update({name: {'kind': kind, 'columns': fromjson(columns)}}) %}
            {% endfor %}
            {% set statements = [] %}
            {% for node in nodes + graph.sources.values() | selectattr('schema', 'eq', 'raw') | list %}
                {% set table = tables.get((node.schema ~ '.' ~ (node.get('alias') or node.identifier)) | lower) %}
                {% if table %}
                    {% do statements.append(comment_statement(table.kind ~ ' ' ~ node.relation_name, node.description)) %}
                    {% for column in node.columns.values() if column.name | lower in table.columns %}
                        {% set name = '"' ~ column.name | replace('"', '""') ~ '"' %}
                        {% do statements.append(comment_statement('column ' ~ node.relation_name ~ '.' ~ name, column.description)) %}
                    {% endfor %}
                {% endif %}
            {% endfor %}
            {% do run_query('begin;\n' ~ statements | join ~ 'commit') %}
        {% endif %}
    {% endif %}
{% endmacro %}

{% macro comment_statement(subject, description) -%}
    comment on {{ subject }} is {{ "'" ~ description | trim | replace("'", "''") ~ "'" if description | trim else 'null' }};
{% endmacro %}
