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
        set variable our_tables = '{{ tojson(model_tables(only_ours=true)) }}'::json::varchar[];
        set variable owned_tables = (select coalesce(max(value), '[]')::json::varchar[] from raw.meta where key = 'tables');

        select error(
            'The warehouse has a table of your own, ' || name || ', that a model of that name would replace. Rename one of them.'
        )
        from (select lower(table_schema || '.' || table_name) as name from information_schema.tables)
        where name in getvariable('model_tables') and name not in getvariable('owned_tables');

        {# Whatever made the marts stale made the study's own tables so too. #}
        insert or replace into raw.meta
        select 'stale_tables', to_json(coalesce(list(name order by name), []))
        from unnest(getvariable('owned_tables')) as owned (name)
        where name not in getvariable('our_tables')
            and not exists (select 1 from raw.meta where key = 'marts' and value = 'current')
        having count(*) > 0;

        insert or replace into raw.meta values
            ('marts', 'stale'),
            ('marts_before', (select value from raw.meta where key = 'marts')),
            ('build', ''),
            ('libraries', (select coalesce(max(value), '{}') from raw.meta where key = 'dbt_libraries')),
            ('model_tables', to_json(getvariable('model_tables'))),
            ('tables', to_json(list_sort(list_distinct(getvariable('model_tables') || getvariable('owned_tables')))))
    {% endif %}
{% endmacro %}

{# Marts are current after a full build that passed, and stay so through a partial one that passed.
   The study's own nodes have no say in that: their tables are marked one by one. #}
{% macro record_build(results) %}
    {% if execute and flags.WHICH in ('build', 'run', 'seed') %}
        {% set passed = results | selectattr('status', 'in', ['success', 'pass', 'warn']) | map(attribute='node.unique_id') | list %}
        {% set failed, own_failed = [], [] %}
        {% for result in results if result.node.unique_id not in passed %}
            {% do (own_failed if is_studys_own(result.node) else failed).append(result.node) %}
        {% endfor %}
        {% set needed = [] %}
        {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed', 'test') %}
            {% if node.config.materialized != 'ephemeral' and not is_studys_own(node) %}
                {% do needed.append(node.unique_id) %}
            {% endif %}
        {% endfor %}
        {% set is_whole = not invocation_args_dict.get('empty') and not invocation_args_dict.get('sample') %}
        {% if is_whole and not failed %}
            insert or replace into raw.meta
            values ('stale_tables', '{{ tojson(stale_own_tables(passed, own_failed)) | replace("'", "''") }}');

            update raw.meta
            set value = {{ "'current'" if not needed | reject('in', passed) | list else "(select value from raw.meta where key = 'marts_before')" }}
            where key = 'marts'
        {% endif %}
    {% endif %}
{% endmacro %}

{# Those that were stale and have not been built, that failed or whose test did, and all that rest on these. #}
{% macro stale_own_tables(passed, failed) %}
    {% set stored = run_query("select coalesce(max(value), '[]') from raw.meta where key = 'stale_tables'") %}
    {% set before = fromjson(stored[0][0]) %}
    {% set stale = {} %}
    {% set own = {} %}
    {% for id, node in graph.nodes.items() if node.resource_type in ('model', 'seed') and is_studys_own(node) %}
        {% do own.update({id: node}) %}
        {% if table_of_node(node) in before and id not in passed %}{% do stale.update({id: true}) %}{% endif %}
    {% endfor %}
    {% for node in failed %}
        {% do stale.update({node.attached_node or node.tested_node_unique_id or node.unique_id: true}) %}
    {% endfor %}
    {% for _ in own %}  {# no chain of models is longer #}
        {% for id, node in own.items() if node.depends_on.get('nodes', []) | select('in', own) | select('in', stale) | list %}
            {% do stale.update({id: true}) %}
        {% endfor %}
    {% endfor %}
    {# Plain dbt does not know the study's models, and leaves their marks alone. #}
    {% set names = before | reject('in', model_tables()) | list %}
    {% for id, node in own.items() if id in stale and node.config.materialized != 'ephemeral' %}
        {% do names.append(table_of_node(node)) %}
    {% endfor %}
    {{ return(names | sort) }}
{% endmacro %}

{% macro model_tables(only_ours=false) %}
    {% set names = [] %}
    {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed') and node.config.materialized != 'ephemeral' %}
        {% if not (only_ours and is_studys_own(node)) %}{% do names.append(table_of_node(node)) %}{% endif %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{% macro table_of_node(node) %}
    {{ return((node.schema ~ '.' ~ node.alias) | lower) }}
{% endmacro %}

{% macro is_studys_own(node) %}
    {{ return((node.original_file_path | replace('\\', '/')).startswith(('models/study/', 'seeds/study/'))) }}
{% endmacro %}
